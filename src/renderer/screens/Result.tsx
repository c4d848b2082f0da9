import type { Player } from '@shared/engine/game';
import type { MatchView } from '@shared/match/messages';
import type { ReactNode } from 'react';
import { openPage } from '../app-store';
import { screensOf } from '../games';
import { leaveMatch, play, startMatch, undo } from '../match/client';
import { namesOf } from '../match/words';
import { Key } from '../ui/Key';
import { Sheet } from '../ui/Sheet';
import './result.css';

export function Result({ view, winners }: { view: MatchView; winners: Player[] }): ReactNode {
  const { setup, prompts } = view;
  const screens = screensOf(setup.game);
  const tied = prompts.includes('roll-off');
  const abandoned = view.events.some(({ type }) => type === 'abandoned');
  const verb = tied ? 'share the win' : winners.length > 1 ? 'win!' : 'wins!';
  return (
    <div className="veil">
      <Sheet label="Result" className="page compact result">
        <h1>
          {winners.length > 0
            ? `${namesOf(setup, winners)} ${verb}`
            : abandoned
              ? 'Match abandoned'
              : 'That’s the game'}
        </h1>
        <div className="page-body">
          <screens.Recap view={view} />
        </div>
        <footer>
          <button onClick={undo}>
            <Key command="undo" /> Undo
          </button>
          <button onClick={() => openPage({ name: 'referee' })}>Log</button>
          <button onClick={leaveMatch}>Menu</button>
          {tied && (
            <button onClick={() => play(view, { type: 'act', action: { type: 'roll-off' } })}>Roll off for it</button>
          )}
          <button data-first className="primary" onClick={() => void startMatch(screens.rematch?.(view) ?? setup)}>
            Rematch
          </button>
        </footer>
      </Sheet>
    </div>
  );
}
