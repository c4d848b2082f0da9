import { GAME_IDS, type GameId } from '@shared/games/ids';
import { RULEBOOK } from '@shared/rulebook';
import { useState, type ReactNode } from 'react';
import { Page } from '../ui/Page';
import './rules.css';

export function RulesPage(opened: { game: GameId; rule?: string }): ReactNode {
  const [{ game, rule }, show] = useState(opened);
  const { intro, rules } = RULEBOOK[game];
  const topics = [{ id: undefined, title: 'The idea', text: intro }, ...rules];
  const topic = topics.find(({ id }) => id === rule);

  const tabs = GAME_IDS.map((each) => (
    <button key={each} aria-pressed={each === game} onClick={() => show({ game: each })}>
      {RULEBOOK[each].title}
    </button>
  ));
  return (
    <Page title={`How to play ${RULEBOOK[game].title}`} footer={<span className="buttons">{tabs}</span>}>
      <div className="rules">
        <div className="topics">
          {topics.map(({ id, title }) => (
            <button
              key={title}
              data-first={id === rule || undefined}
              aria-current={id === rule}
              onFocus={() => show({ game, rule: id })}
            >
              {title}
            </button>
          ))}
        </div>
        <article aria-live="polite">
          <h2>
            {topic?.title} <small>{topic?.id}</small>
          </h2>
          <p>{topic?.text}</p>
        </article>
      </div>
    </Page>
  );
}
