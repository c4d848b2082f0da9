import { t } from '#shared/text/index.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Flick } from '#shared/physics/roll.ts';
import type { ReactNode } from 'react';
import { useFlick } from '../input/mouse.ts';
import { usePresses } from '../input/presses.ts';
import { Keys } from '../referee/Keys.tsx';
import { Key } from '../ui/Key.tsx';
import { play } from './client.ts';

function Throw({ view }: { view: MatchView }): ReactNode {
  const roll = (flick?: Flick): void => play(view, { type: 'roll', flick });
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
export function RollPrompt({ view }: { view: MatchView }): ReactNode {
  return view.real ? <Keys view={view} className="dice-keys" /> : <Throw view={view} />;
}
