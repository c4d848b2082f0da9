import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { sticks } from '../../input/controllers.ts';
import { useMouseOnTable } from '../../input/mouse.ts';
import { isDirection, usePresses, type Command, type Press } from '../../input/presses.ts';
import { holderOf } from '../../input/seating.ts';
import { choose } from '../../match/client.ts';
import { withoutPhones } from '../../match/holders.ts';
import { Key } from '../../ui/Key.tsx';
import { presentSetup, type BiscuitMatch } from './match.ts';

const NOT_A_THUMB = new Set<Command | undefined>(['release', 'undo', 'redo']);
/** They would open a page, behind which the race would go on. */
const IGNORED = new Set<Command | undefined>(['back', 'menu', 'why']);

/** BI-7. The host runs the race. This is mounted as it begins, so no earlier press reaches it. */
export function ThumbRace({ match: { view, prompt } }: { match: BiscuitMatch }): ReactNode {
  const atLaptop = withoutPhones(presentSetup(view));
  // A direction that is held down repeats, which is no new press.
  const [leaning] = useState(() => sticks.values().some(({ x, y }) => x || y));

  function hear({ command, controller }: Press): boolean {
    if (NOT_A_THUMB.has(command)) return false;
    const player = atLaptop.length === 1 ? atLaptop[0] : controller && holderOf(controller);
    const thumb = prompt?.choices.find((choice) => choice.player === player);
    if (!IGNORED.has(command) && !(leaning && isDirection(command))) choose(prompt, thumb?.id);
    return true;
  }
  usePresses(hear);
  useMouseOnTable(hear);

  if (atLaptop.length === 0) return t('On your phones, now!');
  if (atLaptop.length > 1) return t('Press your own button, now!');
  return (
    <>
      <Key command="confirm" mouse={t('Click')} /> {t('Thumb up, now!')}
    </>
  );
}
