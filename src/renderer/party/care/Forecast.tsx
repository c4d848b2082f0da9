import type { Setup } from '@shared/engine/record';
import { usualSize } from '@shared/party/care';
import type { Outlook } from '@shared/party/forecast';
import type { Night } from '@shared/party/party';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { changeTonight, useTonight } from '../store';
import { useOutlook } from './outlook';
import { volume } from './words';

const roughly = (amount: number, step: number): number => Math.max(Math.round(amount / step), 1) * step;

function wordOutlook({ game }: Setup, outlook: Outlook, { dry, pour }: Night): string {
  const minutes = roughly(outlook.minutes, outlook.minutes < 15 ? 1 : 5);
  if (dry) return outlook.endless ? t('Lasts as long as you like') : t('About {minutes} min', { minutes });
  const amount = volume(roughly(outlook.glasses * pour * usualSize(game), 50));
  return outlook.endless
    ? t('About {amount} each per half hour', { amount })
    : t('About {minutes} min and {amount} each', { minutes, amount });
}

/** Roughly how long a match takes and how much it pours, with smaller pours on offer. */
export function Forecast({ setup }: { setup: Setup }): ReactNode {
  const night = useTonight();
  const outlook = useOutlook(setup);
  const pours: [number, string][] = [
    [1, t('By the book')],
    [0.5, t('Half')],
    [0.25, t('Quarter')],
  ];
  return (
    <div className="care-forecast" role="group" aria-label={t('Forecast')}>
      <p>{outlook ? wordOutlook(setup, outlook, night) : '…'}</p>
      {!night.dry && (
        <span className="buttons" role="group" aria-label={t('Pours')}>
          <span aria-hidden>{t('Pours')}</span>
          {pours.map(([pour, name]) => (
            <button
              key={pour}
              aria-pressed={pour === night.pour}
              onClick={() => changeTonight((tonight) => ({ ...tonight, pour }))}
            >
              {name}
            </button>
          ))}
        </span>
      )}
    </div>
  );
}
