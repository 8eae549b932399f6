import { once } from 'node:events';
import { connect } from 'node:net';

// HTTP by hand, on loopback only. Node's own client costs more than a bare route does, and would be what is measured.

const socketTo = (url) => connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });

export function requestText(path, body, token) {
  const json = body ? JSON.stringify(body) : '';
  const headers = [
    'host: 127.0.0.1',
    'origin: http://localhost',
    `content-length: ${json.length}`,
    ...(token ? [`authorization: Bearer ${token}`] : []),
  ];
  return `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n${json}`;
}

/** One connection, with one request at a time. `ask` gives the body's text, and rejects unless it was granted. */
export async function openWire(url) {
  const socket = socketTo(url).setEncoding('latin1');
  await once(socket, 'connect');
  let [text, waiting] = ['', undefined];
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('data', (chunk) => {
    text += chunk;
    const start = text.indexOf('\r\n\r\n') + 4;
    if (start < 4 || text.length < start + Number(/content-length: (\d+)/i.exec(text)[1])) return;
    if (text.startsWith('HTTP/1.1 20')) waiting.resolve(text.slice(start));
    else waiting.reject(new Error(text));
    text = '';
  });
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        socket.write(request);
      }),
    bytesRead: () => socket.bytesRead,
    close: () => socket.destroy(),
  };
}

/** Opens a game's stream, and resolves at its first message. `onText` has all that comes after. */
export async function openStream(url, { id, since }, onText) {
  const socket = socketTo(url);
  socket.write(requestText(`/rooms/${id}/events${since === undefined ? '' : `?since=${since}`}`));
  await once(socket, 'data');
  return onText ? socket.setEncoding('latin1').on('data', onText) : socket.resume();
}

/** Does every job, over this many connections at once. Gives the seconds that it took. */
export async function overWires(url, count, jobs, work) {
  const wires = await Promise.all(Array.from({ length: count }, () => openWire(url)));
  const left = [...jobs];
  const start = performance.now();
  await Promise.all(
    wires.map(async (wire) => {
      while (left.length) await work(wire, left.pop());
      wire.close();
    }),
  );
  return (performance.now() - start) / 1000;
}
