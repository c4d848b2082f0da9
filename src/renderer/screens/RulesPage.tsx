import type { Setup } from '#shared/engine/record.ts';
import { GAME_IDS } from '#shared/games/index.ts';
import { commonArguments, searchRules } from '#shared/games/rule-search.ts';
import { rulebookOf, rulePageOf, titleOf } from '#shared/games/rulebook.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useDraftSetup } from '../party/tables/busy.ts';
import { useApp } from '../ui/app.ts';
import { Tabs } from '../ui/fields.tsx';
import { useHost, useWords } from '../ui/host.ts';
import { Page } from '../ui/Page.tsx';
import './rules.css';

const LONGEST_QUERY = 40;

interface Topic {
  id?: string;
  title: string;
  text: string;
  game: string;
}

/** The set-up or match that the page was opened from, whose house rules it tells. */
function useSetup(game: string): Setup | undefined {
  const [playing, draft] = [useHost(({ match }) => match?.setup), useDraftSetup(game)];
  return useApp(({ pages }) => pages.some(({ name }) => name === 'setup')) ? draft : playing;
}

export function RulesPage(opened: { game: string; rule?: string }): ReactNode {
  const [{ game, rule, query = '' }, show] = useState<typeof opened & { query?: string }>(opened);
  const words = useWords();
  const rulebook = rulebookOf(words, useSetup(opened.game));
  const { title, intro, rules } = rulebook[game] ?? rulePageOf(game, words);
  const searching = query.trim() !== '';
  const topics: Topic[] = searching
    ? searchRules(rulebook, query, game)
    : [{ title: t('The idea'), text: intro }, ...rules].map((each) => ({ ...each, game }));
  const topic = topics.find(({ id }) => id === rule) ?? topics[0];

  const games = GAME_IDS.map((each): [string, string] => [each, titleOf(each)]);
  return (
    <Page
      title={searching ? t('Search results') : t('How to play {game}', { game: title })}
      footer={
        <Tabs among={games} value={searching ? undefined : game} onChange={(next = game) => show({ game: next })} />
      }
    >
      <search className="rule-search">
        <input
          aria-label={t('Search the rules')}
          placeholder={t('Search every game’s rules')}
          value={query}
          maxLength={LONGEST_QUERY}
          spellCheck={false}
          onChange={({ target }) => show({ game, query: target.value })}
        />
        {commonArguments(words).map((word) => (
          <button
            key={word}
            aria-pressed={word === query}
            onClick={() => show({ game, query: word === query ? '' : word })}
          >
            {word}
          </button>
        ))}
      </search>
      <div className="rules">
        <div key={`${game} ${query}`} className="topics">
          {topics.map((each) => (
            <button
              key={each.id ?? each.title}
              data-first={each === topic || undefined}
              aria-current={each === topic}
              onFocus={() => show({ game, rule: each.id, query })}
            >
              {each.title}
              {searching && <small>{titleOf(each.game)}</small>}
            </button>
          ))}
        </div>
        <article aria-live="polite">
          <h2>
            {topic?.title ?? t('No rule found')}{' '}
            <small>
              {searching && topic && `${titleOf(topic.game)} · `}
              {topic?.id}
            </small>
          </h2>
          <p>
            {topic?.text ??
              t('No game has a rule about “{query}”. Try another word, or let the table decide.', {
                query: query.trim(),
              })}
          </p>
        </article>
      </div>
    </Page>
  );
}
