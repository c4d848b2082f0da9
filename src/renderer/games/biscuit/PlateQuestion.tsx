import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Key } from '../../ui/Key.tsx';
import type { Asking } from './asking.ts';
import { PickPrompt } from './PickPrompt.tsx';
import './plate-question.css';

/** On the tray: an aside's question. The turn's own is in the banner, and has only its way back here. */
export function PlateQuestion({ asking, isAside }: { asking: Asking; isAside: boolean }): ReactNode {
  if (!asking.back) return null;
  return (
    <div className={isAside ? 'plate-question' : 'plate-question slight'} role="group" aria-label={t('Question')}>
      {isAside && (
        <>
          <p className="subject">{asking.prompt.detail}</p>
          <h2>
            <PickPrompt asking={asking} modal />
          </h2>
        </>
      )}
      <button onClick={asking.back}>
        <Key command="back" /> {isAside ? t('Cancel') : t('Take one back')}
      </button>
    </div>
  );
}
