import type { Unfinished } from '@shared/bridge';
import { GAME_IDS } from '@shared/games/ids';
import { range } from '@shared/lists';
import { RULEBOOK } from '@shared/rulebook';
import { locale, t } from '@shared/text';
import { useEffect, useState, type ReactNode } from 'react';
import { openPage, showPage, useApp } from '../app-store';
import { resumeMatch } from '../match/client';
import { namesOf } from '../match/words';
import { TonightPage } from '../party/TonightPage';
import { JoinCorner } from '../phones/JoinCorner';
import { PhonesPage } from '../phones/PhonesPage';
import { Key } from '../ui/Key';
import { Page } from '../ui/Page';
import { Pips } from '../ui/Pips';
import { Sheet } from '../ui/Sheet';
import './menu.css';

const NAME = 'Plunk';
const BROWSE_MS = 700;

function Continue({
  match: { id, setup },
  title,
  primary,
}: {
  match: Unfinished;
  title: string;
  primary?: boolean;
}): ReactNode {
  return (
    <button className={primary ? 'entry primary' : 'entry'} onClick={() => void resumeMatch(id)}>
      <strong>{title}</strong>
      <span>
        {RULEBOOK[setup.game].title}: {namesOf(setup, range(setup.players.length))}
      </span>
    </button>
  );
}

function UnfinishedPage({ matches }: { matches: Unfinished[] }): ReactNode {
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Page title={t('Unfinished matches')}>
      <div className="tonight">
        {matches.map((match) => (
          <Continue key={match.id} match={match} title={when.format(match.savedAt)} />
        ))}
      </div>
    </Page>
  );
}

export function Menu(): ReactNode {
  const place = useApp((app) => app.place);
  const notices = useApp((app) => app.notices);
  const [unfinished, setUnfinished] = useState<Unfinished[]>();
  // A notice may be that of an import, which can bring unfinished matches.
  useEffect(() => void window.plunk.unfinished().then(setUnfinished), [notices]);
  // A new place takes a moment to draw, so it waits until the focus has come to rest.
  const [browsing, setBrowsing] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => useApp.setState({ place: browsing }), BROWSE_MS);
    return () => clearTimeout(timer);
  }, [browsing]);
  if (!unfinished) return null;

  const [latest, ...others] = unfinished;
  return (
    <Sheet label={NAME} className="menu">
      <h1>
        {NAME} <Pips face={5} />
      </h1>
      {latest && (
        <div className="row">
          <Continue match={latest} title={t('Continue')} primary />
          {others.length > 0 && (
            <button onClick={() => showPage(<UnfinishedPage matches={unfinished} />)}>
              {t('{count} more unfinished', { count: others.length })}
            </button>
          )}
        </div>
      )}
      {GAME_IDS.map((game) => (
        <button
          key={game}
          className="entry"
          onFocus={() => setBrowsing(game)}
          onClick={() => openPage({ name: 'setup', game })}
        >
          <strong>{RULEBOOK[game].title}</strong>
          <span>{RULEBOOK[game].tagline}</span>
        </button>
      ))}
      <button className="entry" onClick={() => showPage(<TonightPage />)}>
        <strong>{t('Tonight')}</strong>
        <span>{t('Guests, queue, tournament and plunk board')}</span>
      </button>
      <div className="buttons">
        <button onClick={() => openPage({ name: 'rules', game: browsing })}>{t('How to play')}</button>
        <button onClick={() => showPage(<PhonesPage />)}>{t('Phones')}</button>
        <button onClick={() => openPage({ name: 'settings' })}>{t('Settings')}</button>
        <button onClick={() => void window.plunk.quit()}>{t('Quit')}</button>
      </div>
      <JoinCorner />
      <p className="hint">
        <Key command="confirm" mouse={t('Click')} /> {t('Choose')}
      </p>
    </Sheet>
  );
}
