import type { TournamentState } from '#shared/host/contests.ts';
import type { Tie } from '#shared/party/bracket.ts';
import type { Stage } from '#shared/party/schedule.ts';
import { t } from '#shared/text/index.ts';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Champions } from './Champions.tsx';
import { League } from './League.tsx';
import { Rounds } from './Rounds.tsx';
import { FORMAT_NAMES } from './words.ts';

/** As much of a tournament as reads on a TV at once. */
export interface Panel {
  title: string;
  content: ReactNode;
  /** It holds the next match, or the champions. */
  current: boolean;
}

const MOST_COLUMNS = 4;

function playPanels(state: TournamentState): Panel[] {
  const { tournament, bracket, next } = state;
  const rounds = (stage: Stage): Tie[][] =>
    Object.values(
      groupBy(
        bracket.ties.filter((tie) => tie.stage === stage),
        ({ round }) => round,
      ),
    );
  const panel = (title: string, columns: Tie[][]): Panel => ({
    title,
    content: <Rounds state={state} columns={columns} />,
    current: columns.flat().some(({ id }) => id === next?.fixture.match),
  });
  if (tournament.format === 'round-robin')
    return [{ title: t('League table'), content: <League state={state} />, current: true }];
  const [upper, lower, final] = [rounds('upper'), rounds('lower'), rounds('final').flat()];
  if (tournament.format === 'single') return [panel(FORMAT_NAMES.single, upper)];
  if (upper.length < MOST_COLUMNS)
    return [panel(t('Winners’ side'), [...upper, final]), panel(t('Losers’ side'), lower)];
  return [
    panel(t('Winners’ side'), upper),
    panel(t('Losers’ side'), lower.slice(0, MOST_COLUMNS)),
    panel(t('Last rounds'), [...lower.slice(MOST_COLUMNS), final]),
  ];
}

export const panelsOf = (state: TournamentState): Panel[] => [
  ...(state.bracket.champion === undefined
    ? []
    : [{ title: t('Champions'), content: <Champions state={state} />, current: true }]),
  ...playPanels(state),
];

export const currentPanel = (panels: Panel[]): Panel | undefined => panels.find(({ current }) => current) ?? panels[0];
