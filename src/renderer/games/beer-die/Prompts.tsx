import type { Player } from '#shared/engine/game.ts';
import type { Play } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useMouseOnTable } from '../../input/mouse.ts';
import { usePresses, type Press } from '../../input/presses.ts';
import { play } from '../../match/client.ts';
import { Key } from '../../ui/Key.tsx';
import type { BeerDieView } from './match.ts';
import { OwnKeys } from './OwnKeys.tsx';

export function SpitPrompt({ view, player }: { view: BeerDieView; player: Player }): ReactNode {
  function hear({ command }: Press): boolean {
    if (command === 'confirm') play(view, { type: 'drop' });
    return command === 'confirm';
  }
  usePresses(hear);
  useMouseOnTable(hear);
  return <OwnKeys view={view} player={player} act={t('Spit the die out')} />;
}

/** Two answers side by side. */
export function EitherPrompt({ view, answers }: { view: BeerDieView; answers: [string, Play][] }): ReactNode {
  const [picked, pick] = useState(0);
  usePresses(({ command }) => {
    const answer = answers[picked];
    if (command === 'left' || command === 'right') pick(command === 'left' ? 0 : 1);
    else if (command === 'confirm' && answer) play(view, answer[1]);
    else return false;
    return true;
  });
  return (
    <>
      <Key command="choose" />
      {answers.map(([label, answer], index) => (
        <button key={label} className="answer" aria-current={index === picked} onClick={() => play(view, answer)}>
          {label}
        </button>
      ))}
      <Key command="confirm" />
    </>
  );
}
