import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './coach.css';

/** What the practice table shows in place of a score. */
export function Coach(): ReactNode {
  return (
    <>
      <section className="coach team-0">
        <h3>{t('The toss')}</h3>
        <ol>
          <li>{t('Aim left and right.')}</li>
          <li>{t('Up raises the arc: clear the glowing line.')}</li>
          <li>{t('Hold, and let go when the needle is at the cup.')}</li>
        </ol>
      </section>
      <section className="coach team-1">
        <h3>{t('The catch')}</h3>
        <ol>
          <li>{t('Move your hand into the ring.')}</li>
          <li>{t('Press as the ring closes.')}</li>
          <li>{t('Bobbled it? Go again.')}</li>
        </ol>
      </section>
    </>
  );
}
