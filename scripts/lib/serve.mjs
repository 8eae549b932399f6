import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves a folder on loopback. `pages` maps further paths to their text, and `headers` go with every file.
 * If `port` is taken, any other does.
 */
export async function serve(folder, { port = 0, pages = new Map(), headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(
        /\/$/,
        '/index.html',
      );
      const body = pages.get(path) ?? (await readFile(join(folder, normalize(path))));
      response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain', ...headers }).end(body);
    } catch (error) {
      // A folder's page is at its name with a slash, against which its links resolve.
      const { pathname, search } = new URL(request.url, 'http://localhost');
      if (error.code === 'EISDIR')
        return response.writeHead(301, { location: `./${basename(pathname)}/${search}` }).end();
      response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    }
  });
  const listen = (at) =>
    new Promise((resolve, reject) => server.once('error', reject).listen(at, '127.0.0.1', resolve));
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
