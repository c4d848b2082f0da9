import type { PromptView } from '#shared/host/screen-view.ts';
import { t } from '#shared/text/index.ts';
import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { usePresses } from '../../input/presses.ts';
import { choose, goBack } from '../../match/client.ts';
import { openPage } from '../../ui/app.ts';
import { FocusGroup } from '../../ui/FocusGroup.tsx';
import { Key } from '../../ui/Key.tsx';
import './card.css';
import { TextAnswer } from './TextAnswer.tsx';

const IDEAS_SHOWN = 12;

/** Mounted before the buttons, so that it hears only what they have no use for. */
function Mute(): ReactNode {
  usePresses(() => true);
  return null;
}

/** A prompt as a dialog over the table, which takes every press. The turn's own has no way round it but undo. */
export function QuestionCard({ prompt, isAside }: { prompt: PromptView; isAside: boolean }): ReactNode {
  const { question = '', detail, choices } = prompt;
  const [typed, buttons] = partition(choices, ({ input }) => input?.kind === 'text');
  const back = isAside ? goBack : () => openPage({ name: 'pause' });
  return (
    <div className="veil">
      <Mute />
      <FocusGroup label={question} className="page compact biscuit-card" onBack={back}>
        <h1>{question}</h1>
        <div className="page-body">
          {detail && <p>{detail}</p>}
          {typed.map(
            ({ id, label, input }) =>
              input?.kind === 'text' && (
                <TextAnswer key={id} label={label} input={input} onEnter={(text) => choose(prompt, id, { text })} />
              ),
          )}
          <div className={isAside ? 'stack' : 'ideas'}>
            {buttons.slice(0, isAside ? undefined : IDEAS_SHOWN).map(({ id, label }) => (
              <button
                key={id}
                className={choices.length === 1 ? 'primary' : undefined}
                onClick={() => choose(prompt, id)}
              >
                {label}
              </button>
            ))}
          </div>
        </div>
        <footer>
          <button onClick={back}>
            <Key command="back" /> {isAside ? t('Back') : t('Menu')}
          </button>
        </footer>
      </FocusGroup>
    </div>
  );
}
