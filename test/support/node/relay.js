import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { eventReader } from '../../../scripts/lib/room-player.mjs';

/**
 * Stands between browsers and a room server, as a bad network or a dishonest host would.
 * - `intercept(path, body)` may give `unsent` or `unanswered` to cut a request off, or a promise to hold it back.
 *   It may also give `{ status, type, text }`, to answer in the server's place.
 * - `forge(room)` changes each room on its way to a browser. Of an update it gets the `room`, or else the update.
 * - `knowsUpdates`, if off, makes it a server of the first release, which always sends whole rooms.
 */
export async function startRelay(target) {
  const streams = new Set();
  const relay = { intercept: () => {}, forge: () => {}, knowsUpdates: true, moves: [], streams };

  function forged(text) {
    const sent = JSON.parse(text);
    if (!sent.error) relay.forge(sent.room ?? sent);
    return JSON.stringify(sent);
  }

  async function pass(answer, response) {
    const headers = { ...answer.headers };
    delete headers['content-length'];
    response.writeHead(answer.statusCode, headers);
    answer.setEncoding('utf8');
    if (headers['content-type'] !== 'text/event-stream') {
      const text = (await answer.toArray()).join('');
      return response.end(text && forged(text));
    }
    streams.add(response);
    response.on('close', () => streams.delete(response) && answer.destroy());
    const read = eventReader((data) => response.isMuted || response.write(`data: ${forged(data)}\n\n`));
    for await (const text of answer) read(text);
    response.end();
  }

  async function handle(incoming, response) {
    const { method, url, headers } = incoming;
    const text = Buffer.concat(await incoming.toArray()).toString();
    const body = text ? JSON.parse(text) : undefined;
    if (body?.move) relay.moves.push(body.move);
    const failure = method === 'OPTIONS' ? undefined : await relay.intercept(url, body);
    if (failure === 'unsent') throw new Error(failure);
    if (failure?.status) {
      response.writeHead(failure.status, {
        'access-control-allow-origin': '*',
        'content-type': failure.type,
      });
      return response.end(failure.text);
    }
    const passed = (part) => (relay.knowsUpdates ? part : part.replace('since', 'other'));
    const [answer] = await once(
      request(target + passed(url), { method, headers, agent: false }).end(passed(text)),
      'response',
    );
    if (failure !== 'unanswered') return pass(answer, response);
    answer.destroy();
    // Half an answer, since a browser sends a request again by itself if none at all comes.
    response.writeHead(200, { 'content-length': 1000 }).write('{', () => response.destroy());
  }

  const server = createServer((incoming, response) =>
    handle(incoming, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(relay, {
    url: `http://127.0.0.1:${server.address().port}`,
    cutAll: () => server.closeAllConnections(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
