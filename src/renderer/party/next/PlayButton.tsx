import type { QueueState, TournamentState } from '#shared/host/contests.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { go } from '../../match/client.ts';
import './next.css';
import { endNames } from './words.ts';

/** Past this many letters, it takes smaller ones to keep four names to two lines. */
const LONG_LABEL = 48;

interface PrimaryProps {
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}

/** Takes the focus itself, as it may arrive after the group that it is on. */
export const Primary = ({ disabled, onClick, children }: PrimaryProps): ReactNode => (
  <button
    data-first
    autoFocus
    className="primary next-primary"
    aria-disabled={disabled}
    onClick={() => disabled || onClick()}
  >
    {children}
  </button>
);

export function playNext(state: QueueState | TournamentState, table?: number): void {
  if (state.next)
    void go({
      type: 'play-next',
      of: 'queue' in state ? 'queue' : 'tournament',
      match: state.next.fixture.match,
      table,
    });
}

/** `named` says who plays, where nothing else on screen does. */
export function PlayButton({ state, named }: { state: QueueState | TournamentState; named?: boolean }): ReactNode {
  const { next } = state;
  const resumes = next?.resume !== undefined;
  const [first, second] = next ? endNames(next) : [];
  const short = resumes ? t('Play on') : t('Play');
  const long = (): string =>
    resumes ? t('Play on: {first} vs {second}', { first, second }) : t('Play: {first} vs {second}', { first, second });
  const label = named && next ? long() : short;
  return (
    <Primary disabled={!next} onClick={() => playNext(state)}>
      <span className={label.length > LONG_LABEL ? 'next-label long' : 'next-label'}>{label}</span>
    </Primary>
  );
}
