import type { Award, AwardName } from '#shared/party/awards.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { decimal, percent } from './format.ts';
import { Who } from './Who.tsx';
import './awards.css';

interface Look {
  title: string;
  reason: (figure: number) => string;
  colour: string;
  /** Strokes in a 24 by 24 box. */
  icon: string;
}

const CUP =
  'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5v2A3.5 3.5 0 0 0 7 10.5M17 5h3.5v2a3.5 3.5 0 0 1-3.5 3.5M12 14v4M8 21v-3h8v3z';

const LOOKS: Record<AwardName, Look> = {
  cup: { title: t('Champions'), reason: () => t('Won the tournament'), colour: '#ffbf3f', icon: CUP },
  champion: {
    title: t('Boss of the table'),
    reason: (wins) => t('{wins, plural, one {# win} other {# wins}}', { wins }),
    colour: '#ffbf3f',
    icon: CUP,
  },
  sinks: {
    title: t('Splash artist'),
    reason: (sinks) => t('{sinks, plural, one {# die} other {# dice}} in the cup', { sinks }),
    colour: '#5cb8ff',
    icon: 'M6 11h12l-2 10H8zM12 3v4M6 4l2 3M18 4l-2 3',
  },
  aim: {
    title: t('Sharpshooter'),
    reason: (rate) => t('{rate} points per throw', { rate: decimal(rate) }),
    colour: '#ff7a6b',
    icon: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6M12 12h.01',
  },
  hands: {
    title: t('Sticky fingers'),
    reason: (rate) => t('{rate} caught', { rate: percent(rate) }),
    colour: '#8fd16a',
    icon: 'M8 13V5M11.5 11V3M15 11V4M18.5 7v8a6 6 0 0 1-11 3.5L4 13',
  },
  streak: {
    title: t('On fire'),
    reason: (wins) => t('{wins} wins in a row', { wins }),
    colour: '#ffa04d',
    icon: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1-4 3-6 0 2 1 3 2 3 0-4 0-7 2-10z',
  },
  pair: {
    title: t('Dream team'),
    reason: (wins) => t('{wins, plural, one {# win} other {# wins}} together', { wins }),
    colour: '#b79bff',
    icon: 'M8.5 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM15.5 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  },
  sport: {
    title: t('Heart of gold'),
    reason: (losses) => t('Let the others win {losses} times', { losses }),
    colour: '#ff8fd0',
    icon: 'M12 20.5C2 13.5 3 5 8 5c2 0 3.2 1.2 4 2.6C12.8 6.2 14 5 16 5c5 0 6 8.5-4 15.5z',
  },
};

export function AwardCard({ award: { name, people, figure } }: { award: Award }): ReactNode {
  const { title, reason, colour, icon } = LOOKS[name];
  return (
    <li className={`night-award night-${name}`} data-many={people.length > 2 || undefined} style={{ color: colour }}>
      <svg className="night-medal" viewBox="-7 -7 38 38" aria-hidden>
        <circle cx="12" cy="12" r="18.5" />
        <path d={icon} />
      </svg>
      <h2>{title}</h2>
      <Who people={people} />
      <p>{reason(figure)}</p>
    </li>
  );
}
