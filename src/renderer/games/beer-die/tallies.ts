import { isSeated, type BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import { nth, sum } from '#shared/lists.ts';
import { personOf } from '#shared/match/seats.ts';
import { findPerson } from '#shared/party/party.ts';
import { useMemo } from 'react';
import { useSummaries } from '../../party/summaries.ts';
import { useParty } from '../../ui/host.ts';
import type { BeerDieMatch } from './match.ts';
import type { Tally } from './scene/ends.ts';

/** Each player's plunks or sinks in this match. */
export const talliesOf = (state: BeerDieState): number[] => (isSeated(state) ? state.plunks : state.sinks);

/** Each player's plunks of all time. This match's come from the screen's state, so that none shows before it lands. */
export function useTallies(match: BeerDieMatch | undefined): Tally[] {
  const party = useParty();
  const id = match?.view.id;
  const summaries = useSummaries(id === undefined ? 'none' : 'all', id);
  const sunk = useMemo(
    () =>
      (summaries ?? []).flatMap((summary) => (summary.id === id ? [] : summary.parts.filter(({ sinks }) => sinks > 0))),
    [summaries, id],
  );
  if (!match) return [];
  return match.view.setup.players.map((seat, player) => {
    const person = findPerson(party, personOf(seat));
    const ids = person && !match.view.replay ? [person.id, ...person.merged] : [];
    const earlier = sum(sunk.map((part) => (part.person !== undefined && ids.includes(part.person) ? part.sinks : 0)));
    return { dieName: person?.dieName, plunks: earlier + nth(talliesOf(match.state), player) };
  });
}
