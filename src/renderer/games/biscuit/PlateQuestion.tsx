import { entry } from '#shared/games/biscuit/log.ts';
import type { BiscuitState } from '#shared/games/biscuit/types.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Key } from '../../ui/Key.tsx';
import type { Asking } from './asking.ts';
import type { Dialog } from './dialog.ts';
import { PickPrompt } from './PickPrompt.tsx';
import './plate-question.css';

/** What a dialog's question is about. */
function subject(dialog: Dialog, { rules }: BiscuitState): string | undefined {
  if (dialog.name === 'breach') return entry(rules, dialog.rule);
  return dialog.name === 'join' ? t('{name} pulls up a chair', { name: dialog.newcomer }) : undefined;
}

interface PlateQuestionProps {
  asking: Asking;
  dialog: Dialog | undefined;
  state: BiscuitState;
}

/** On the tray: a dialog's question. The turn's own is in the banner, and has only its way back here. */
export function PlateQuestion({ asking, dialog, state }: PlateQuestionProps): ReactNode {
  if (!asking.back) return null;
  return (
    <div className={dialog ? 'plate-question' : 'plate-question slight'} role="group" aria-label={t('Question')}>
      {dialog && (
        <>
          <p className="subject">{subject(dialog, state)}</p>
          <h2>
            <PickPrompt asking={asking} modal />
          </h2>
        </>
      )}
      <button onClick={asking.back}>
        <Key command="back" /> {dialog ? t('Cancel') : t('Take one back')}
      </button>
    </div>
  );
}
