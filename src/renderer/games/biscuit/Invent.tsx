import { freshIdeas } from '@shared/games/biscuit/ideas';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { openPage } from '../../app-store';
import { nameOf } from '../../match/words';
import { Card } from './Card';
import { Line } from './Line';
import { answer, type BiscuitView } from './match';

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
