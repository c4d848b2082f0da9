import { GAME_IDS } from '@shared/games/ids';
import type { Unfinished } from '@shared/bridge';
import { range } from '@shared/lists';
import { RULEBOOK } from '@shared/rulebook';
import { useEffect, useState, type ReactNode } from 'react';
import { openPage, useApp } from '../app-store';
import { resumeMatch } from '../match/client';
import { namesOf } from '../match/words';
import { Key } from '../ui/Key';
import { Pips } from '../ui/Pips';
import { Sheet } from '../ui/Sheet';
import './menu.css';

const BROWSE_MS = 700;

function Continue({ id, setup }: Unfinished): ReactNode {
  return (
    <button className="entry primary" onClick={() => void resumeMatch(id)}>
      <strong>Continue</strong>
      <span>
        {RULEBOOK[setup.game].title}: {namesOf(setup, range(setup.players.length))}
      </span>
    </button>
  );
}

export function Menu(): ReactNode {
  const place = useApp((app) => app.place);
  const [unfinished, setUnfinished] = useState<Unfinished[]>();
  useEffect(() => void window.plunk.unfinished().then(setUnfinished), []);
  // A new place takes a moment to draw, so it waits until the focus has come to rest.
  const [browsing, setBrowsing] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => useApp.setState({ place: browsing }), BROWSE_MS);
    return () => clearTimeout(timer);
  }, [browsing]);
  if (!unfinished) return null;

  const [latest] = unfinished;
  return (
    <Sheet label="Plunk" className="menu">
      <h1>
        Plunk <Pips face={5} />
      </h1>
      {latest && <Continue {...latest} />}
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
      <div className="buttons">
        <button onClick={() => openPage({ name: 'rules', game: browsing })}>How to play</button>
        <button onClick={() => openPage({ name: 'settings' })}>Settings</button>
        <button onClick={() => void window.plunk.quit()}>Quit</button>
      </div>
      <p className="hint">
        <Key command="confirm" mouse="Click" /> Choose
      </p>
    </Sheet>
  );
}
