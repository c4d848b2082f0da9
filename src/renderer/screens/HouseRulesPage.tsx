import { isRefusal } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import { optionsSchema } from '#shared/games/beer-die/seated/types.ts';
import { bansBookWords, bansLocalWords, houseWords, readBannedWords } from '#shared/games/beer-die/seated/words.ts';
import type { GameId } from '#shared/games/ids.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { SeatedRules } from '../games/beer-die/house/SeatedRules.tsx';
import { StandingRules } from '../games/beer-die/house/StandingRules.tsx';
import { Page } from '../ui/Page.tsx';
import { useDraft } from './draft.ts';
import { Presets } from './Presets.tsx';
import './house-rules.css';

/** The list to offer a seated table that so far bans only the English names of 5 and 7, and speaks another language. */
function withLocalWords({ game, options = {} }: Setup): string[] | undefined {
  const banned = game === 'beer-die-seated' ? optionsSchema.safeParse(options).data?.bannedWords : undefined;
  if (!banned || !bansBookWords(banned) || bansLocalWords(banned) !== false) return undefined;
  const words = readBannedWords(houseWords(banned).join(), true);
  return isRefusal(words) ? undefined : words;
}

export function HouseRulesPage({ game }: { game: GameId }): ReactNode {
  const { setup, onChange } = useDraft(game);
  const Rules = game === 'beer-die-seated' ? SeatedRules : StandingRules;
  // Text fields keep what was typed, commas and all, so they start afresh when every option is replaced.
  const [applied, setApplied] = useState(0);

  function apply(options: Setup['options']): void {
    onChange({ ...setup, options });
    setApplied(applied + 1);
  }

  const bannedWords = withLocalWords(setup);
  const footer = (
    <span className="buttons">
      {bannedWords && (
        <button onClick={() => apply({ ...setup.options, bannedWords })}>{t('Ban 5 and 7 in our language too')}</button>
      )}
      <button onClick={() => apply({})}>{t('Play by the book')}</button>
    </span>
  );
  return (
    <Page title={t('House rules')} footer={footer}>
      <div className="house-rules">
        <section aria-label={t('Rules')}>
          <Rules key={applied} setup={setup} onChange={onChange} />
        </section>
        <Presets setup={setup} onApply={apply} />
      </div>
    </Page>
  );
}
