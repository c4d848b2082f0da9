import { GAME_IDS } from '#shared/games/index.ts';
import { rulePageOf, titleOf } from '#shared/games/rulebook.ts';
import type { Unfinished } from '#shared/host/bridge.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { JoinCorner } from '../party/phones/JoinCorner.tsx';
import { PhonesPage } from '../party/phones/PhonesPage.tsx';
import { TonightPage } from '../party/TonightPage.tsx';
import { openPage, showPage, useApp } from '../ui/app.ts';
import { FocusGroup } from '../ui/FocusGroup.tsx';
import { ask, useWords } from '../ui/host.ts';
import { Key } from '../ui/Key.tsx';
import { MenuEntry } from '../ui/MenuEntry.tsx';
import { Pips } from '../ui/Pips.tsx';
import { Continue } from './Continue.tsx';
import './menu.css';

const NAME = 'Plunk';
const BROWSE_MS = 700;

export function Menu(): ReactNode {
  const place = useApp((app) => app.place);
  const words = useWords();
  const notices = useApp((app) => app.notices);
  const [unfinished, setUnfinished] = useState<Unfinished[]>();
  // A notice may be that of an import, which can bring unfinished matches.
  useEffect(() => void ask('unfinished').then(setUnfinished), [notices]);
  // A new place takes a moment to draw, so it waits until the focus has come to rest.
  const [browsing, setBrowsing] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => useApp.setState({ place: browsing }), BROWSE_MS);
    return () => clearTimeout(timer);
  }, [browsing]);
  if (!unfinished) return null;

  return (
    <FocusGroup label={NAME} className="menu">
      <h1>
        {NAME} <Pips face={5} />
      </h1>
      <Continue matches={unfinished} />
      {GAME_IDS.map((game) => (
        <MenuEntry
          key={game}
          title={titleOf(game)}
          onFocus={() => setBrowsing(game)}
          onClick={() => openPage({ name: 'setup', game })}
        >
          {rulePageOf(game, words).tagline}
        </MenuEntry>
      ))}
      <MenuEntry title={t('Tonight')} onClick={() => showPage(<TonightPage />)}>
        {t('Guests, queue, tournament and plunk board')}
      </MenuEntry>
      <div className="buttons">
        <button onClick={() => openPage({ name: 'rules', game: browsing })}>{t('How to play')}</button>
        <button onClick={() => showPage(<PhonesPage />)}>{t('Phones')}</button>
        <button onClick={() => openPage({ name: 'settings' })}>{t('Settings')}</button>
        <button onClick={() => void ask('quit')}>{t('Quit')}</button>
      </div>
      <JoinCorner />
      <p className="hint">
        <Key command="confirm" mouse={t('Click')} /> {t('Choose')}
      </p>
    </FocusGroup>
  );
}
