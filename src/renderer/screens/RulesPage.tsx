import type { Setup } from '#shared/engine/record.ts';
import { GAME_IDS, type GameId } from '#shared/games/ids.ts';
import { rulebookAt } from '#shared/rulebook/house.ts';
import { ARGUMENTS } from '#shared/rulebook/keywords.ts';
import { searchRules } from '#shared/rulebook/search.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { draftOf, useApp } from '../app-store.ts';
import { useMatch } from '../match/store.ts';
import { Tabs } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';
import './rules.css';

const LONGEST_QUERY = 40;

interface Topic {
  id?: string;
  title: string;
  text: string;
  game: GameId;
}

/** The set-up or match that the page was opened from, whose house rules it tells. */
function useTable(game: GameId): Setup | undefined {
  const playing = useMatch((match) => match?.view.setup);
  return useApp((app) => (app.pages.some(({ name }) => name === 'setup') ? draftOf(app, game) : playing));
}

export function RulesPage(opened: { game: GameId; rule?: string }): ReactNode {
  const [{ game, rule, query = '' }, show] = useState<typeof opened & { query?: string }>(opened);
  const rulebook = rulebookAt(useTable(opened.game));
  const { title, intro, rules } = rulebook[game];
  const searching = query.trim() !== '';
  const topics: Topic[] = searching
    ? searchRules(rulebook, query, game)
    : [{ title: t('The idea'), text: intro }, ...rules].map((each) => ({ ...each, game }));
  const topic = topics.find(({ id }) => id === rule) ?? topics[0];

  const games = GAME_IDS.map((each): [GameId, string] => [each, rulebook[each].title]);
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
        {ARGUMENTS.map((word) => (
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
              {searching && <small>{rulebook[each.game].title}</small>}
            </button>
          ))}
        </div>
        <article aria-live="polite">
          <h2>
            {topic?.title ?? t('No rule found')}{' '}
            <small>
              {searching && topic && `${rulebook[topic.game].title} · `}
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
