// The suite `wordpress` is the one that has PHP.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { USER_SECRET, userToken, useRankedServers } from '../support/node/ranked.js';
import { assertRefused, MINUTE } from '../support/node/server.js';

const { start, clock } = useRankedServers();

const exampleIn = (language) =>
  new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(
    readFileSync(inProject('docs/players.md'), 'utf8'),
  )[1];

/** In the server's folder, which has `jose`. */
const outputOf = (program, ...words) =>
  execFileSync(program, words, {
    cwd: inProject('server'),
    env: { ...process.env, USER_SECRET },
    encoding: 'utf8',
  });

const SIGNERS = {
  Node: (publicName) =>
    outputOf(
      process.execPath,
      '--input-type=module',
      '--eval',
      `${exampleIn('mjs')} process.stdout.write(await generalaToken(${JSON.stringify({ id: 42, publicName })}));`,
    ),
  PHP: (publicName) =>
    outputOf(
      'php',
      '-r',
      `${exampleIn('php')} echo generala_token(42, ${JSON.stringify(publicName ?? null)});`,
    ),
};

for (const [language, sign] of Object.entries(SIGNERS)) {
  test(`the manual’s signer in ${language} signs a user in for an hour, with or without a name`, async () => {
    clock.set(Date.now());
    const server = await start();
    const { id, name } = await server.profile(userToken({ sub: '42' }));
    const whoIs = async (token) => server.profile(token).then((profile) => [profile.id, profile.name]);
    assert.deepEqual(await whoIs(sign('Ñata ??>>')), [id, 'Ñata ??>>']);
    const token = sign();
    clock.advance(55 * MINUTE);
    assert.deepEqual(await whoIs(token), [id, name]);
    clock.advance(10 * MINUTE);
    assertRefused(await server.ask('GET', '/players/me', { token }), 401, /expired/);
  });
}
