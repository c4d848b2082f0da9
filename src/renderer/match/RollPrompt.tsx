import type { MatchView } from '@shared/match/messages';
import type { Flick } from '@shared/physics/roll';
import type { ReactNode } from 'react';
import { useFlick } from '../input/mouse';
import { usePresses } from '../input/presses';
import { Key } from '../ui/Key';
import { play } from './client';

export function RollPrompt({ view }: { view: MatchView }): ReactNode {
  const roll = (flick?: Flick): void => play(view, { type: 'roll', flick });
  useFlick(roll);
  usePresses(({ command }) => {
    if (command === 'confirm') roll();
    return command === 'confirm';
  });
  return (
    <>
      <Key command="confirm" mouse="Flick" /> Roll
    </>
  );
}
