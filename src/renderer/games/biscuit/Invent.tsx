import { freshIdeas } from '#shared/games/biscuit/ideas.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { openPage } from '../../app-store.ts';
import { nameOf } from '../../match/words.ts';
import { Card } from './Card.tsx';
import { Line } from './Line.tsx';
import { answer, type BiscuitView } from './match.ts';

export const LONGEST_RULE = 80;
const IDEAS_SHOWN = 12;

/** BI-4: there is no way round it but undo, which the pause page has. */
export function Invent({ view }: { view: BiscuitView }): ReactNode {
  const invent = (text: string): void => answer(view, { type: 'invent', text });
  return (
    <Card
      title={t('{name}, invent a rule', { name: nameOf(view.setup, view.state.roller) })}
      back={{ label: t('Menu'), act: () => openPage({ name: 'pause' }) }}
    >
      <p>{t('Double 6! Your rule holds all game, and whoever breaks it drinks.')}</p>
      <Line
        label={t('Your rule')}
        placeholder={t('Type your own, or pick one below')}
        maxLength={LONGEST_RULE}
        button={t('Make it a rule')}
        onEnter={invent}
      />
      <div className="ideas">
        {freshIdeas(view.state)
          .slice(0, IDEAS_SHOWN)
          .map((idea) => (
            <button key={idea} onClick={() => invent(idea)}>
              {idea}
            </button>
          ))}
      </div>
    </Card>
  );
}
