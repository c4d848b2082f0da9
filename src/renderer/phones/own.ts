import { glassesOf } from '#shared/party/care.ts';
import type { Person } from '#shared/party/party.ts';
import { joinQueue } from '#shared/party/queue.ts';
import type { Summary } from '#shared/party/summary.ts';
import { withoutTeam } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { create } from 'zustand';
import { wordCount } from '../party/care/words.ts';
import { queueState, setQueue } from '../party/next/state.ts';
import { loadSummaries, tonightOf, useParty } from '../party/store.ts';
import { button, type Offer } from './offers.ts';
import { onceShown } from './once-shown.ts';

const SHOWN_MS = 6000;

/** By person: a line that is for their eyes only, for a few seconds. */
export const useWhispers = create<Record<string, string | undefined>>(() => ({}));

function whisper({ id }: Person, line: string): void {
  useWhispers.setState({ [id]: line });
  setTimeout(() => useWhispers.getState()[id] === line && useWhispers.setState({ [id]: undefined }), SHOWN_MS);
}

/** The stored matches are ahead of the TV, so whatever is read from them waits until it has caught up. */
const withTonight = (act: (summaries: Summary[]) => void) => (): void =>
  void loadSummaries(tonightOf(useParty.getState()).id).then((summaries) => onceShown(() => act(summaries)));

function queueUp(person: Person, summaries: Summary[]): void {
  const party = useParty.getState();
  const state = queueState(party, summaries);
  if (!state) return;
  const { queue, line } = state;
  const isFree = withoutTeam(party, [...line.teams, ...(line.odd ? [line.odd] : [])]).some(
    ({ id }) => id === person.id,
  );
  if (isFree) setQueue(joinQueue(queue, line, [person.id]));
  const place =
    queueState(useParty.getState(), summaries)?.line.teams.findIndex(({ people }) => people.includes(person.id)) ?? -1;
  whisper(
    person,
    place < 0
      ? t('You are in the queue, and will be found a partner.')
      : t('Your team is number {place} in the queue.', { place: place + 1 }),
  );
}

/** What anybody can do for themselves, in a match or out of one. */
export function ownExtras(person: Person, playing: boolean): Offer[] {
  const night = tonightOf(useParty.getState());
  const count = button(
    'count',
    t('My count'),
    withTonight((summaries) => whisper(person, wordCount(person, night, glassesOf(person, summaries)))),
  );
  if (!night.queue || playing) return [count];
  return [
    button(
      'queue',
      t('Join the queue'),
      withTonight((summaries) => queueUp(person, summaries)),
    ),
    count,
  ];
}
