import { HIGHEST_FINAL_SCORE } from '#shared/engine/table.ts';
import { gameOf } from '#shared/games/index.ts';
import { update } from '#shared/lists.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { clamp } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { whole } from '../board/format.ts';
import { sidesOf } from '../board/sides.ts';
import { Question } from '../people/Question.tsx';
import { Stepper } from './Stepper.tsx';

interface ScoreQuestionProps {
  match: Summary;
  onSave: (scores: number[]) => void;
  onClose: () => void;
}

export function ScoreQuestion({ match, onSave, onClose }: ScoreQuestionProps): ReactNode {
  const sides = sidesOf(match, useParty());
  const [scores, setScores] = useState(match.scores.map(Math.round));
  // A score that needs a unit runs into the thousands.
  const steps = gameOf(match).statistics.wordScore ? [1, 10, 100] : [1, 5];
  return (
    <Question
      title={t('Final score')}
      footer={
        <button className="primary" onClick={() => onSave(scores)}>
          {t('Save')}
        </button>
      }
      onClose={onClose}
    >
      <div className="past-steppers">
        {sides.map(({ side, names }) => (
          <Stepper
            key={side}
            label={names}
            steps={steps}
            onStep={(by) => setScores(update(scores, side, (score) => clamp(score + by, 0, HIGHEST_FINAL_SCORE)))}
          >
            {whole(scores[side])}
          </Stepper>
        ))}
      </div>
      <p className="faint">{t('The highest score wins. Everybody’s throws stay as they were.')}</p>
    </Question>
  );
}
