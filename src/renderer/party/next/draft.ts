import { gameOf } from '#shared/games/index.ts';
import { nth } from '#shared/lists.ts';
import { atRealTable } from '#shared/match/seats.ts';
import { TEAM_GAMES, type Contest } from '#shared/party/contest.ts';
import { whoIsHere, type Party } from '#shared/party/party.ts';
import { MOST_TEAMS, type Format } from '#shared/party/tournament.ts';
import { chunk, difference, intersection, union } from 'es-toolkit';
import { create } from 'zustand';
import { send, useHost } from '../../ui/host.ts';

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
  game: nth(TEAM_GAMES, 0),
  format: 'single',
  ages: [],
  order: [],
  sittingOut: [],
}));

export function termsOf({ game, real, target }: Draft): Pick<Contest, 'real' | 'options'> & { target: number } {
  const last = useHost.getState().settings.setups[game];
  const usual =
    typeof last?.options?.target === 'number' ? last.options.target : (gameOf({ game }).contest?.target ?? 1);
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
  const terms = { game, real, options, ages };
  const teams = chunk(playersOf(useHost.getState().party, draft), 2);
  send(
    kind === 'queue'
      ? { type: 'begin-queue', terms: { ...terms, oldest }, teams }
      : { type: 'begin-tournament', terms, teams, format },
  );
}
