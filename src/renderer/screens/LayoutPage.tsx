import { titleOf } from '#shared/games/rulebook.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { useWords } from '../ui/host.ts';
import { Page } from '../ui/Page.tsx';
import './layout.css';

export function LayoutPage({ game }: { game: string }): ReactNode {
  const { fetch, steps, shows, diagram } = screensOf(game).guide(useWords());
  return (
    <Page title={t('What you need for {game}', { game: titleOf(game) })}>
      <div className="layout">
        <section>
          <h2>{t('Fetch')}</h2>
          <ul>
            {fetch.map((thing) => (
              <li key={thing}>{thing}</li>
            ))}
          </ul>
          <h2>{t('Lay it out')}</h2>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>
        {/* One unit is one pixel at 1080p. */}
        <svg viewBox="0 0 1000 680" role="img" aria-label={shows}>
          {diagram}
        </svg>
      </div>
    </Page>
  );
}
