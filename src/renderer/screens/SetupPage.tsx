import { PLAYERS } from '#shared/games/beer-die/teams.ts';
import { MOST_PLAYERS as MOST_IN_BEMBEL } from '#shared/games/bembel/setup.ts';
import { MOST_PLAYERS as MOST_IN_BISCUIT } from '#shared/games/biscuit/types.ts';
import { atRealTable } from '#shared/match/seats.ts';
import { isRefusal } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import { openingState } from '#shared/engine/referee.ts';
import type { GameId } from '#shared/games/ids.ts';
import { RULEBOOK } from '#shared/rulebook/index.ts';
import { t } from '#shared/text/index.ts';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { changeSettings, openPage, useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { startMatch } from '../match/client.ts';
import { Forecast } from '../party/care/index.ts';
import { FillSeats } from '../party/people/index.ts';
import { Page } from '../ui/Page.tsx';
import { defaultName, RealSeats } from '../ui/SeatRow.tsx';
import { Where } from '../ui/Where.tsx';
import { useDraft } from './draft.ts';

const MOST_SEATS: Record<GameId, number> = {
  bembel: MOST_IN_BEMBEL,
  'beer-die-seated': PLAYERS.length,
  'beer-die-standing': PLAYERS.length,
  biscuit: MOST_IN_BISCUIT,
};

/** Every seat gets a name, and at a real table every seat is a person. */
const toPlay = (setup: Setup): Setup => ({
  ...setup,
  players: setup.players.map((seat, player) => ({
    name: seat.name.trim() || defaultName(player),
    meta: atRealTable(setup) ? pick(seat.meta ?? {}, ['person']) : seat.meta,
  })),
});

export function SetupPage({ game }: { game: GameId }): ReactNode {
  const screens = screensOf(game);
  const { setup, onChange } = useDraft(game);
  const real = atRealTable(setup);
  const opening = openingState(setup);
  const problem = isRefusal(opening) ? opening.refused : undefined;

  function start(): void {
    if (problem) return;
    changeSettings({ setups: { ...useApp.getState().settings.setups, [game]: toPlay(setup) } });
    void startMatch(toPlay(setup));
  }

  const practice = !real && screens.practice?.(setup);
  const footer = (
    <>
      <button onClick={() => openPage({ name: 'rules', game })}>{t('How to play')}</button>
      {screens.hasHouseRules && (
        <button onClick={() => openPage({ name: 'house-rules', game })}>{t('House rules')}</button>
      )}
      {real && <button onClick={() => openPage({ name: 'layout', game })}>{t('What you need')}</button>}
      {practice && <button onClick={() => void startMatch(practice)}>{t('Practice table')}</button>}
      <p role="status" className="problem">
        {problem}
      </p>
      <button data-first className="primary" aria-disabled={problem !== undefined} onClick={start}>
        {t('Start')}
      </button>
    </>
  );
  return (
    <Page
      title={RULEBOOK[game].title}
      beside={
        <span className="row">
          <FillSeats setup={setup} onChange={onChange} most={MOST_SEATS[game]} />
          <Where real={real} onChange={(next) => onChange({ ...setup, meta: { real: next } })} />
        </span>
      }
      note={!problem && <Forecast setup={toPlay(setup)} />}
      footer={footer}
    >
      <RealSeats value={real}>
        <screens.SetupForm setup={setup} onChange={onChange} />
      </RealSeats>
    </Page>
  );
}
