import type { Unfinished } from '#shared/bridge.ts';
import { GAME_IDS } from '#shared/games/ids.ts';
import { RULEBOOK } from '#shared/rulebook/index.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { openPage, showPage, useApp } from '../app-store.ts';
import { TonightPage } from '../party/TonightPage.tsx';
import { JoinCorner } from '../phones/JoinCorner.tsx';
import { PhonesPage } from '../phones/PhonesPage.tsx';
import { Entry } from '../ui/Entry.tsx';
import { Key } from '../ui/Key.tsx';
import { Pips } from '../ui/Pips.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Continue } from './Continue.tsx';
import './menu.css';

const NAME = 'Plunk';
const BROWSE_MS = 700;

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

  return (
    <Sheet label={NAME} className="menu">
      <h1>
        {NAME} <Pips face={5} />
      </h1>
      <Continue matches={unfinished} />
      {GAME_IDS.map((game) => (
        <Entry
          key={game}
          title={RULEBOOK[game].title}
          onFocus={() => setBrowsing(game)}
          onClick={() => openPage({ name: 'setup', game })}
        >
          {RULEBOOK[game].tagline}
        </Entry>
      ))}
      <Entry title={t('Tonight')} onClick={() => showPage(<TonightPage />)}>
        {t('Guests, queue, tournament and plunk board')}
      </Entry>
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
