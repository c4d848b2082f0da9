import { PLAYERS } from '@shared/games/beer-die/teams';
import { MOST_PLAYERS as MOST_IN_BEMBEL } from '@shared/games/bembel/setup';
import { MOST_PLAYERS as MOST_IN_BISCUIT } from '@shared/games/biscuit/types';
import { atRealTable } from '@shared/match/seats';
import { isRefusal } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { openingState } from '@shared/engine/referee';
import type { GameId } from '@shared/games/ids';
import { RULEBOOK } from '@shared/rulebook';
import { t } from '@shared/text';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { changeSettings, openPage, useApp } from '../app-store';
import { screensOf } from '../games';
import { startMatch } from '../match/client';
import { Forecast } from '../party/care';
import { FillSeats } from '../party/people';
import { Page } from '../ui/Page';
import { defaultName, RealSeats } from '../ui/SeatRow';
import { Where } from '../ui/Where';
import { useDraft } from './draft';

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
