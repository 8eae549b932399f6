import assert from 'node:assert/strict';
import { userToken } from './ranked.js';

/** The requests of leagues, on top of a server of `useRankedServers`. */
export function leaguesOn(server) {
  async function granted(method, path, token, body, status = 200) {
    const answer = await server.ask(method, path, { token, body });
    assert.equal(answer.status, status, answer.text);
    return answer.body;
  }
  const found = async (token, name = 'Los Pérez', memberName = 'Ana') =>
    (await granted('POST', '/leagues', token, { name, memberName }, 201)).league;
  const join = ({ id }, token, name) => granted('POST', `/leagues/${id}/members`, token, { name });

  /** A league of these names. Each is a site's user, and the first is the founder. */
  async function leagueOf(...names) {
    const tokens = names.map((_, index) => userToken({ sub: `member-${index}` }));
    const league = await found(tokens[0], 'Los Pérez', names[0]);
    for (const [index, name] of names.entries()) if (index) await join(league, tokens[index], name);
    return { league, tokens };
  }

  return {
    found,
    join,
    leagueOf,
    list: (token) => granted('GET', '/players/me/leagues', token),
    read: ({ id }, token) => granted('GET', `/leagues/${id}`, token),
    remove: ({ id }, token, member) => granted('DELETE', `/leagues/${id}/members/${member}`, token),
    replaceLink: ({ id }, token) => granted('POST', `/leagues/${id}/link`, token, {}),
  };
}

/** Stores finished tries behind the server's back, since its dice cannot be scripted. Each is `[number, day, total]`. */
export const storeTotals = (database, { key }, tries) =>
  database.query(
    tries
      .map(
        ([number, day, total]) =>
          `insert into generala_tries (player_id, day, total, given_away, finished_at)
          select player_id, '${day}', ${total}, 0, 1 from generala_league_members
          where league_key = '${key}' and number = ${number};`,
      )
      .join(''),
  );
