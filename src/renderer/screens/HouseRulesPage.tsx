import type { Setup } from '@shared/engine/record';
import { useState, type ReactNode } from 'react';
import { SeatedRules } from '../games/beer-die/house/SeatedRules';
import { StandingRules } from '../games/beer-die/house/StandingRules';
import type { SetupFormProps } from '../games/screens';
import { Page } from '../ui/Page';
import { Presets } from './Presets';
import './house-rules.css';

export function HouseRulesPage({ setup, onChange }: SetupFormProps): ReactNode {
  const Rules = setup.game === 'beer-die-seated' ? SeatedRules : StandingRules;
  // Text fields keep what was typed, commas and all, so they start afresh when every option is replaced.
  const [applied, setApplied] = useState(0);

  function apply(options: Setup['options']): void {
    onChange({ ...setup, options });
    setApplied(applied + 1);
  }

  return (
    <Page title="House rules" footer={<button onClick={() => apply({})}>Play by the book</button>}>
      <div className="house-rules">
        <section aria-label="Rules">
          <Rules key={applied} setup={setup} onChange={onChange} />
        </section>
        <Presets setup={setup} onApply={apply} />
      </div>
    </Page>
  );
}
