import { nth } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { usePresses } from '../../input/presses.ts';
import { Key } from '../../ui/Key.tsx';
import type { Asking } from './asking.ts';

/** Left is clockwise, as it is for everyone at the table. A `modal` question lets no press through. */
export function PickPrompt({ asking, modal }: { asking: Asking; modal: boolean }): ReactNode {
  const { prompt, among, selected, select, choose, back } = asking;
  const move = (by: number): void => select(nth(among, (among.indexOf(selected) + by + among.length) % among.length));
  usePresses(({ command }) => {
    if (command === 'left' || command === 'up') move(1);
    else if (command === 'right' || command === 'down') move(-1);
    else if (command === 'confirm') choose(selected);
    else if (back && (command === 'back' || command === 'undo')) back();
    else return modal;
    return true;
  });
  return (
    <>
      <Key command="choose" mouse={t('Click')} /> {prompt.question} <Key command="confirm" />
    </>
  );
}
