import type { PromptView } from '#shared/host/screen-view.ts';
import type { Flick } from '#shared/physics/roll.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useFlick } from '../input/mouse.ts';
import { usePresses } from '../input/presses.ts';
import { Key } from '../ui/Key.tsx';
import { choose } from './client.ts';
import { Keypad } from './Keypad.tsx';
import type { ShownMatch } from './shown.ts';

function Throw({ prompt }: { prompt: PromptView | undefined }): ReactNode {
  const roll = (flick?: Flick): void => choose(prompt, 'roll', { values: { flick } });
  useFlick(roll);
  usePresses(({ command }) => {
    if (command === 'confirm') roll();
    return command === 'confirm';
  });
  return (
    <>
      <Key command="confirm" mouse={t('Click or flick')} /> {t('Roll')}
    </>
  );
}

/** Throws Plunk's dice, or takes the faces of real ones. */
export function RollPrompt({ match }: { match: ShownMatch }): ReactNode {
  return match.view.real ? <Keypad match={match} className="dice-keys" /> : <Throw prompt={match.prompt} />;
}
