import type { Player } from '@shared/engine/game';
import type { Play } from '@shared/match/messages';
import { t } from '@shared/text';
import { useState, type ReactNode } from 'react';
import { useMouseOnTable } from '../../input/mouse';
import { usePresses, type Press } from '../../input/presses';
import { play } from '../../match/client';
import { Key } from '../../ui/Key';
import type { BeerDieView } from './match';
import { OwnKeys } from './OwnKeys';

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
