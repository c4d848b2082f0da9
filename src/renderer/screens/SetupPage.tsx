import { isRefusal } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { openingState } from '@shared/engine/referee';
import type { GameId } from '@shared/games/ids';
import { RULEBOOK } from '@shared/rulebook';
import type { ReactNode } from 'react';
import { changeSettings, openPage, useApp } from '../app-store';
import { screensOf } from '../games';
import { startMatch } from '../match/client';
import { Page } from '../ui/Page';
import { defaultName } from '../ui/SeatRow';

const named = (setup: Setup): Setup => ({
  ...setup,
  players: setup.players.map((seat, player) => ({ ...seat, name: seat.name.trim() || defaultName(player) })),
});

export function SetupPage({ game }: { game: GameId }): ReactNode {
  const screens = screensOf(game);
  const setups = useApp(({ settings }) => settings.setups);
  const setup =
    useApp(({ draft }) => (draft?.game === game ? draft : undefined)) ?? setups[game] ?? screens.defaultSetup;
  const opening = openingState(setup);
  const problem = isRefusal(opening) ? opening.refused : undefined;

  function start(): void {
    if (problem) return;
    changeSettings({ setups: { ...setups, [game]: named(setup) } });
    void startMatch(named(setup));
  }

  const practice = screens.practice?.(setup);
  const footer = (
    <>
      <button onClick={() => openPage({ name: 'rules', game })}>How to play</button>
      {practice && <button onClick={() => void startMatch(practice)}>Practice table</button>}
      <p role="status" className="problem">
        {problem}
      </p>
      <button data-first className="primary" aria-disabled={problem !== undefined} onClick={start}>
        Start
      </button>
    </>
  );
  return (
    <Page title={RULEBOOK[game].title} footer={footer}>
      <screens.SetupForm setup={setup} onChange={(draft) => useApp.setState({ draft })} />
    </Page>
  );
}
