import { SEATED, STANDING } from '#shared/games/beer-die/numbers.ts';
import { atRealTable } from '#shared/match/seats.ts';
import type { Contest } from '#shared/party/contest.ts';
import { whoIsHere, type Party } from '#shared/party/party.ts';
import { MOST_TEAMS, type Format } from '#shared/party/tournament.ts';
import { chunk, difference, intersection, union } from 'es-toolkit';
import { create } from 'zustand';
import { useApp } from '../../app-store.ts';
import { useParty } from '../store.ts';
import { setQueue, setTournament } from './state.ts';

export type Kind = 'queue' | 'tournament';

interface Draft extends Pick<Contest, 'game' | 'ages' | 'oldest'> {
  format: Format;
  /** These two follow the game's last set-up until they are changed. */
  real?: boolean;
  target?: number;
  /** Each two in turn are a team. */
  order: string[];
  sittingOut: string[];
}

export const useDraft = create<Draft>(() => ({
  game: 'beer-die-seated',
  format: 'single',
  ages: [],
  order: [],
  sittingOut: [],
}));

const BOOK_TARGETS = { 'beer-die-seated': SEATED.target, 'beer-die-standing': STANDING.target };

export function termsOf({ game, real, target }: Draft): Pick<Contest, 'real' | 'options'> & { target: number } {
  const last = useApp.getState().settings.setups[game];
  const usual = typeof last?.options?.target === 'number' ? last.options.target : BOOK_TARGETS[game];
  return {
    real: real ?? atRealTable(last),
    target: target ?? usual,
    options: { ...last?.options, ...(target !== undefined && { target }) },
  };
}

/** Whoever has arrived since the draw goes at the end. */
export function playersOf(party: Party, { order, sittingOut }: Draft): string[] {
  const here = whoIsHere(party).map(({ id }) => id);
  return difference(union(intersection(order, here), here), sittingOut).slice(0, 2 * MOST_TEAMS);
}

export function begin(kind: Kind): void {
  const draft = useDraft.getState();
  const { game, format, ages, oldest } = draft;
  const { real, options } = termsOf(draft);
  const contest = { id: crypto.randomUUID(), game, real, options, ages };
  const teams = chunk(playersOf(useParty.getState(), draft), 2).map((people, index) => ({
    id: `team-${index + 1}`,
    people,
  }));
  if (kind === 'queue') setQueue({ ...contest, oldest, teams: teams.map((team) => ({ ...team, joined: 0 })) });
  else setTournament({ ...contest, format, teams, withdrawn: [] });
}
