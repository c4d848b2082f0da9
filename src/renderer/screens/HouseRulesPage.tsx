import type { Setup } from '#shared/engine/record.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { Page } from '../ui/Page.tsx';
import { useDraft } from './draft.ts';
import './house-rules.css';
import { Presets } from './Presets.tsx';

export function HouseRulesPage({ game }: { game: string }): ReactNode {
  const { setup, onChange } = useDraft(game);
  const screens = screensOf(game);
  // Text fields keep what was typed, commas and all, so they start afresh when every option is replaced.
  const [applied, setApplied] = useState(0);

  function apply(options: Setup['options']): void {
    onChange({ ...setup, options });
    setApplied(applied + 1);
  }

  const suggestion = screens.suggestion?.(setup);
  const footer = (
    <span className="buttons">
      {suggestion && <button onClick={() => apply(suggestion.options)}>{suggestion.label}</button>}
      <button onClick={() => apply({})}>{t('Play by the book')}</button>
    </span>
  );
  return (
    <Page title={t('House rules')} footer={footer}>
      <div className="house-rules">
        <section aria-label={t('Rules')}>
          {screens.HouseRules && <screens.HouseRules key={applied} setup={setup} onChange={onChange} />}
        </section>
        <Presets setup={setup} onApply={apply} />
      </div>
    </Page>
  );
}
