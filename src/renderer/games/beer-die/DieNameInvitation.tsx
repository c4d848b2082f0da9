import { shortName } from '#shared/match/names.ts';
import { personOf } from '#shared/match/seats.ts';
import { findPerson } from '#shared/party/party.ts';
import type { Person } from '#shared/party/person.ts';
import { shownName } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { partition } from 'es-toolkit';
import { useEffect, useState, type ReactNode } from 'react';
import { useDevice, usePresses } from '../../input/presses.ts';
import { Badge } from '../../party/Badge.tsx';
import { DieNamePage } from '../../party/people/DieNamePage.tsx';
import { useSummaries } from '../../party/summaries.ts';
import { closePage, showPage } from '../../ui/app.ts';
import { useParty } from '../../ui/host.ts';
import { Key } from '../../ui/Key.tsx';
import { plunkerIn, plunksOf } from './first-plunks.ts';
import './invitation.css';
import type { BeerDieMatch } from './match.ts';
import { talliesOf } from './tallies.ts';

const CARD_MS = 20_000;

const giveName = ({ id }: Person): void => showPage(<DieNamePage id={id} />);

/** Those with no die name whose first plunk ever was in this match, and how many they have. */
function useFirstPlunkers({ view: { id, setup, practice, replay }, state }: BeerDieMatch): Map<Person, number> {
  const party = useParty();
  const tallies = talliesOf(state);
  const unnamed = setup.players
    .flatMap((seat, player) =>
      tallies[player] && !practice && !replay ? (findPerson(party, personOf(seat)) ?? []) : [],
    )
    .filter(({ dieName }) => dieName === undefined);
  const summaries = useSummaries(unnamed.length > 0 ? 'all' : 'none', `${id}/${tallies.join()}`) ?? [];
  const [here, earlier] = partition(summaries, (summary) => summary.id === id);
  const firsts = unnamed.filter(
    (person) => plunksOf(party, person.id, here) > 0 && plunksOf(party, person.id, earlier) === 0,
  );
  return new Map(firsts.map((person) => [person, plunksOf(party, person.id, here)]));
}

/** It takes no focus, and its key is not Beer Die's, so play goes on beneath it. */
function Card({ person, name, place }: { person: Person; name: string; place: string }): ReactNode {
  const device = useDevice();
  usePresses(({ command }) => {
    if (command === 'name') giveName(person);
    return command === 'name';
  });
  return (
    <aside className={`people-invitation ${place}`} aria-live="polite" aria-label={t('Die name')}>
      <Badge person={person} />
      <span className="name">{t('A first for {name}!', { name })}</span>
      <button tabIndex={-1} onClick={() => giveName(person)}>
        <Key command="name" />
        {device === 'gamepad' ? t('Die name? Press pause') : t('Give a die name')}
      </button>
    </aside>
  );
}

/** Invites the table to give a die name after a first plunk. Undoing the plunk takes the invitation back. */
export function DieNameInvitation({ match, paused }: { match: BeerDieMatch; paused?: boolean }): ReactNode {
  const { view, revealed } = match;
  const party = useParty();
  const firsts = useFirstPlunkers(match);
  const shortNameOf = (person: Person): string => shortName(shownName(party, person));

  // The card outlasts the plunk's step, since play goes on.
  const [plunk, setPlunk] = useState<{ step: number; person?: string }>();
  const player = revealed && view.happened && !view.live ? plunkerIn(view.events) : undefined;
  if (player !== undefined && plunk?.step !== view.step)
    setPlunk({ step: view.step, person: personOf(view.setup.players[player]) });
  useEffect(() => {
    const timer = plunk?.person && setTimeout(setPlunk, CARD_MS, { step: plunk.step });
    return () => clearTimeout(timer);
  }, [plunk]);

  if (paused)
    return [...firsts.keys()].map((person) => (
      <button
        key={person.id}
        onClick={() => {
          closePage();
          giveName(person);
        }}
      >
        {t('Die name for {name}', { name: shortNameOf(person) })}
      </button>
    ));
  const person = findPerson(party, plunk?.person);
  const place = view.outcome ? 'under-result' : view.real ? 'real' : '';
  return person && firsts.get(person) === 1 && <Card person={person} name={shortNameOf(person)} place={place} />;
}
