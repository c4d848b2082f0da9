import { nightName } from '#shared/party/nights.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { FocusGroup } from '../../ui/FocusGroup.tsx';
import { send, useTonight } from '../../ui/host.ts';
import { Key } from '../../ui/Key.tsx';
import './nights.css';

const carryOn = (): void => send({ type: 'carry-on' });

/** Stands in for the menu after a long gap. Neither answer is final, since any night can be continued. */
export function NewNightQuestion(): ReactNode {
  const night = useTonight();
  const title = t('Is this a new night?');
  return (
    <div className="veil">
      <FocusGroup label={title} className="page compact nights-question" onBack={carryOn}>
        <h1>{title}</h1>
        <p>
          {t('The last one was {night}. A new night starts the board, the queue and the tournament afresh.', {
            night: nightName(night),
          })}
        </p>
        <p className="faint">{t('Every night is kept, and can be continued under Tonight.')}</p>
        <footer>
          <button onClick={carryOn}>
            <Key command="back" /> {t('Carry on')}
          </button>
          <button data-first className="primary" onClick={() => send({ type: 'new-night', after: night.id })}>
            {t('New night')}
          </button>
        </footer>
      </FocusGroup>
    </div>
  );
}
