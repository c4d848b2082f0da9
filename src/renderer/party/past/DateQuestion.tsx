import { locale, t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { isDate } from '../board/format.ts';
import { Question } from '../people/Question.tsx';
import { Stepper } from './Stepper.tsx';

interface DateQuestionProps {
  /** Milliseconds since the epoch. */
  time: number;
  onSave: (time: number) => void;
  onClose: () => void;
}

const UNITS: [
  unit: keyof Temporal.DurationLikeObject,
  label: string,
  steps: number[],
  format: Intl.DateTimeFormatOptions,
][] = [
  ['days', t('Day'), [1, 7], { weekday: 'short', day: 'numeric' }],
  ['months', t('Month'), [1], { month: 'long' }],
  ['years', t('Year'), [1], { year: 'numeric' }],
  ['hours', t('Hour'), [1, 6], { hour: 'numeric' }],
  ['minutes', t('Minute'), [1, 10], { timeStyle: 'short' }],
];

const localTime = (time: number): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(Math.round(time)).toZonedDateTimeISO(Temporal.Now.timeZoneId());

/** A date that a D-pad can set. */
export function DateQuestion({ time, onSave, onClose }: DateQuestionProps): ReactNode {
  const [chosen, choose] = useState(() => (isDate(time) ? time : Date.now()));
  return (
    <Question
      title={t('Date and time')}
      footer={
        <button className="primary" onClick={() => onSave(chosen)}>
          {t('Save')}
        </button>
      }
      onClose={onClose}
    >
      <div className="past-steppers">
        {UNITS.map(([unit, label, steps, format]) => (
          <Stepper
            key={unit}
            label={label}
            steps={steps}
            onStep={(by) => choose(Math.max(localTime(chosen).add({ [unit]: by }).epochMilliseconds, 1))}
          >
            {new Date(chosen).toLocaleString(locale(), format)}
          </Stepper>
        ))}
      </div>
    </Question>
  );
}
