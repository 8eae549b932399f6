import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ofServer } from './database.mjs';

/**
 * Stands in for a browser's push service, on loopback. `subscription` makes what a browser would send to the server,
 * and gathers the decrypted `messages` that were taken for it. Its `answer` may be set to give another status, or a promise.
 */
export async function startPushService() {
  const { decrypt } = ofServer('http_ece');
  const subscriptions = [];
  const server = createServer(async (request, response) => {
    const subscription = subscriptions[Number(request.url.slice(1))];
    const body = await buffer(request);
    subscription.requests.push(request.headers);
    const status = await subscription.answer(response);
    if (status === 201) subscription.bodies.push(body);
    response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return {
    host,
    subscription() {
      const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
      const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret };
      const subscription = {
        json: { endpoint: `http://${host}/${subscriptions.length}`, keys },
        answer: () => 201,
        requests: [],
        bodies: [],
        get messages() {
          return this.bodies.map((body) =>
            JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret })),
          );
        },
      };
      subscriptions.push(subscription);
      return subscription;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
