import type { MatchRecord } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { gameOf, type GameId } from '#shared/games/index.ts';
import { MatchHost } from '#shared/match/host.ts';
import { botSetup } from '#shared/match/seats.ts';
import { nightSchema, partySchema, type Party } from '#shared/party/party.ts';
import { addPerson } from '#shared/party/roster.ts';

/** For tests: a match that bots played, to its end or for so many actions. */
export function played(game: GameId, seed: string, actions = Infinity): MatchRecord {
  const host = MatchHost.start(gameOf({ game }), botSetup(game), { id: seed, seed });
  if (isRefusal(host)) throw new Error(host.refused);
  while (host.view.turn && host.record.actions.length < actions) host.send({ type: 'proceed', step: host.view.step });
  return JSON.parse(JSON.stringify(host.record)) as MatchRecord;
}

/** One night, which everybody came to. A person's id is that of the night and their place in the list. */
export const partyNamed = (night: string, names: string[], startedAt = Date.now()): Party =>
  names.reduce(
    (party, name, index) => addPerson(party, `${night}/${index}`, name),
    partySchema.parse({ nights: [nightSchema.parse({ id: night, startedAt })] }),
  );

/** The same match, as the party's first four people played it on its last night. */
export const playedAt = ({ people, nights }: Party, record: MatchRecord, id: string): MatchRecord => ({
  ...record,
  players: people.slice(0, 4).map((person) => ({ name: person.name, meta: { person: person.id } })),
  meta: { ...record.meta, id, night: nights.at(-1)?.id, startedAt: nights.at(-1)?.startedAt },
});
