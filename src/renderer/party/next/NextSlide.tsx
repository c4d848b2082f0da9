import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty, useSummaries } from '../store.ts';
import { QueueBoard } from './QueueBoard.tsx';
import { queueState, tournamentState } from './state.ts';
import { currentPanel, panelsOf } from './panels.tsx';
import { endNames } from './words.ts';

const Slide = ({ title, beside, children }: { title: string; beside?: string; children: ReactNode }): ReactNode => (
  <div className="veil">
    <section className="page next-slide" aria-label={title}>
      <header>
        <h1>{title}</h1>
        <p className="name">{beside}</p>
      </header>
      {children}
    </section>
  </div>
);

/** For the idle TV: a tournament under way, or else the queue, or else the champions. */
export function NextSlide(): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight');
  if (!summaries) return null;
  const queue = queueState(party, summaries);
  const cup = tournamentState(party, summaries);
  if (cup && !(queue && cup.bracket.champion !== undefined)) {
    const [first, second] = cup.next ? endNames(cup.next) : [];
    return (
      <Slide title={t('Tournament')} beside={cup.next && t('Up next: {first} vs {second}', { first, second })}>
        {currentPanel(panelsOf(cup))?.content}
      </Slide>
    );
  }
  if (!queue) return null;
  return (
    <Slide title={t('Winners stay on')}>
      <QueueBoard state={queue} />
    </Slide>
  );
}
