import type { Player } from '#shared/engine/rules.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useMouseOnTable } from '../../input/mouse.ts';
import { usePresses, type Press } from '../../input/presses.ts';
import { choose } from '../../match/client.ts';
import { Key } from '../../ui/Key.tsx';
import type { BeerDieMatch } from './match.ts';
import { OwnKeys } from './OwnKeys.tsx';

export function SpitPrompt({ match: { view, prompt }, player }: { match: BeerDieMatch; player: Player }): ReactNode {
  function hear({ command }: Press): boolean {
    if (command === 'confirm') choose(prompt, 'spit');
    return command === 'confirm';
  }
  usePresses(hear);
  useMouseOnTable(hear);
  return <OwnKeys view={view} player={player} act={t('Spit the die out')} />;
}

/** Two answers side by side. */
export function EitherPrompt({ match: { prompt } }: { match: BeerDieMatch }): ReactNode {
  const answers = prompt?.choices ?? [];
  const [picked, pick] = useState(0);
  usePresses(({ command }) => {
    const answer = answers[picked];
    if (command === 'left' || command === 'right') pick(command === 'left' ? 0 : 1);
    else if (command === 'confirm' && answer) choose(prompt, answer.id);
    else return false;
    return true;
  });
  return (
    <>
      <Key command="choose" />
      {answers.map(({ id, label }, index) => (
        <button key={label} className="answer" aria-current={index === picked} onClick={() => choose(prompt, id)}>
          {label}
        </button>
      ))}
      <Key command="confirm" />
    </>
  );
}
