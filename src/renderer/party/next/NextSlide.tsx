import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useHost } from '../../ui/host.ts';
import { currentPanel, panelsOf } from './panels.tsx';
import { QueueBoard } from './QueueBoard.tsx';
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
  const [queue, cup] = [useHost((host) => host.queue), useHost((host) => host.tournament)];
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
