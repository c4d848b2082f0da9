import { GAME_IDS } from '#shared/games/index.ts';
import { pairs, singles } from '#shared/party/entrants.ts';
import { nightName } from '#shared/party/nights.ts';
import type { Night } from '#shared/party/party.ts';
import { isDecided, standings, type BoardRow } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useParty } from '../../ui/host.ts';
import { useSummaries } from '../summaries.ts';

export const SPAN_NAMES = { tonight: t('Tonight'), all: t('All time') };
export type Span = keyof typeof SPAN_NAMES;

export type Tab = 'standings' | 'pairs' | 'ratings' | 'faces';

interface View {
  span: Span;
  tab: Tab;
  /** Until somebody chooses, it follows the latest match. */
  real?: boolean;
  /** All of them, if none is chosen. */
  game?: string;
  /** The row whose page was open, which gets the focus back. */
  opened?: string;
  /** Of the pairs, from 0. */
  page: number;
}

/** What the board shows, which outlasts a look at a person's page. */
export const useView = create<View>(() => ({ span: 'tonight', tab: 'standings', page: 0 }));

export const show = (change: Partial<View>): void => useView.setState({ page: 0, opened: undefined, ...change });

export interface Board {
  /** The name of its span or its night. */
  period: string;
  real: boolean;
  game?: string;
  /** Those that were played in the span, with these dice. */
  games: string[];
  matches: Summary[];
  rows: BoardRow[];
}

/** Whether the latest result, or failing that the latest match, was at a real table. */
export const lastWasReal = (matches: readonly Summary[]): boolean =>
  (matches.findLast(isDecided) ?? matches.at(-1))?.real ?? false;

/** Of one night, or else of the span that was chosen. Undefined while it loads. */
export function useBoard(night?: Night): Board | undefined {
  const { span, tab, real: chosenDice, game: chosenGame } = useView();
  const party = useParty();
  const summaries = useSummaries(night ? { night: night.id } : span);
  const period = night ? nightName(night) : SPAN_NAMES[span];
  const field = tab === 'pairs' ? pairs : singles;
  return useMemo(() => {
    if (!summaries) return undefined;
    const real = chosenDice ?? lastWasReal(summaries);
    const alike = summaries.filter((match) => match.real === real);
    const games = GAME_IDS.filter((id) => alike.some((match) => match.game === id));
    const game = games.find((id) => id === chosenGame);
    const matches = game ? alike.filter((match) => match.game === game) : alike;
    return { period, real, game, games, matches, rows: standings(matches, field(party)) };
  }, [summaries, period, chosenDice, chosenGame, field, party]);
}
