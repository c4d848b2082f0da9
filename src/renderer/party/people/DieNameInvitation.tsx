import type { MatchView } from '#shared/match/messages.ts';
import { findPerson, type Party, type Person } from '#shared/party/party.ts';
import { shownName } from '#shared/party/roster.ts';
import { personOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { showPage, useApp } from '../../app-store.ts';
import { useDevice, usePresses } from '../../input/presses.ts';
import type { Extra } from '../../match/Extras.tsx';
import type { Shown } from '../../match/store.ts';
import { shortName } from '../../match/words.ts';
import { Key } from '../../ui/Key.tsx';
import { Badge } from '../Badge.tsx';
import { loadSummaries, useParty } from '../store.ts';
import { DieNamePage } from './DieNamePage.tsx';
import { plunkerIn, plunksOf } from './first-plunks.ts';
import './invitation.css';

const CARD_MS = 20_000;

interface Invitations {
  match?: string;
  /** The last step that was looked at. */
  step?: number;
  /** Those whose first plunk was in this match. */
  people: string[];
  /** The one of them on the card. */
  card?: string;
}

const useInvitations = create<Invitations>(() => ({ people: [] }));

function unnamed(party: Party, id: string | undefined): Person | undefined {
  const person = findPerson(party, id);
  return person?.dieName === undefined ? person : undefined;
}

/** Invites after a first plunk, and takes back an invitation whose plunk was undone or corrected. */
async function consider({ id: match, step, setup, events, happened }: MatchView): Promise<void> {
  const last = useInvitations.getState();
  if (last.match === match && last.step === step) return;
  useInvitations.setState(last.match === match ? { ...last, step } : { match, step, people: [] }, true);
  const player = plunkerIn(events);
  const plunker = player === undefined ? undefined : unnamed(useParty.getState(), personOf(setup.players[player]))?.id;
  if (!plunker && (happened || useInvitations.getState().people.length === 0)) return;

  const summaries = await loadSummaries();
  const plunks = (id: string): number => plunksOf(useParty.getState(), id, summaries);
  const now = useInvitations.getState();
  if (now.match !== match) return;
  const people = now.people.filter((id) => plunks(id) > 0);
  if (!plunker || people.includes(plunker) || plunks(plunker) !== 1) return useInvitations.setState({ people });
  useInvitations.setState({ people: [...people, plunker], card: plunker });
}

const giveName = ({ id }: Person): void => showPage(<DieNamePage id={id} />);

export function dieNameExtras({ view }: Shown): Extra[] {
  const party = useParty.getState();
  const { match, people } = useInvitations.getState();
  return (match === view.id ? people : [])
    .flatMap((id) => unnamed(party, id) ?? [])
    .map((person) => ({
      label: t('Die name for {name}', { name: shortName(shownName(party, person)) }),
      act: () => giveName(person),
    }));
}

/** It takes no focus, and its key is not Beer Die's, so play goes on beneath it. */
function Card({ person, place }: { person: Person; place: string }): ReactNode {
  const device = useDevice();
  const name = useParty((party) => shortName(shownName(party, person)));
  usePresses(({ command }) => {
    if (command === 'name') giveName(person);
    return command === 'name';
  });
  useEffect(() => {
    const timer = setTimeout(() => useInvitations.setState({ card: undefined }), CARD_MS);
    return () => clearTimeout(timer);
  }, []);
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

export function DieNameInvitation({ match: { view, ready, call, state } }: { match: Shown }): ReactNode {
  const demo = useApp((app) => app.demo);
  const invitations = useInvitations();
  const person = useParty((party) => unnamed(party, invitations.card));
  const counts = !demo && !view.practice && !view.replay;
  const revealed = !view.live && (ready || (call !== undefined && state === view.state));
  useEffect(() => {
    if (counts && revealed) void consider(view);
  }, [counts, revealed, view]);
  const invited = counts && invitations.match === view.id && person && invitations.people.includes(person.id);
  return (
    invited && <Card key={person.id} person={person} place={view.outcome ? 'under-result' : view.real ? 'real' : ''} />
  );
}
