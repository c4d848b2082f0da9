import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './past.css';

interface StepperProps {
  label: string;
  /** Smallest first. */
  steps?: number[];
  onStep: (by: number) => void;
  children: string;
}

/** A value between the buttons that lower and raise it. */
export function Stepper({ label, steps = [1], onStep, children }: StepperProps): ReactNode {
  const button = (by: number): ReactNode => (
    <button
      key={by}
      aria-label={by < 0 ? t('{count} less', { count: -by }) : t('{count} more', { count: by })}
      data-first={by === 1 || undefined}
      onClick={() => onStep(by)}
    >
      {by < 0 ? '−' : '+'}
      {Math.abs(by) > 1 && Math.abs(by)}
    </button>
  );
  return (
    <div role="group" aria-label={label} className="past-stepper">
      <bdi className="name">{label}</bdi>
      <span className="buttons">{steps.toReversed().map((step) => button(-step))}</span>
      <output>{children}</output>
      <span className="buttons">{steps.map(button)}</span>
    </div>
  );
}
