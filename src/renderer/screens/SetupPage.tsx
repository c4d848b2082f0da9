import type { Setup } from '#shared/engine/record.ts';
import { openingState } from '#shared/engine/referee.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { gameOf } from '#shared/games/index.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { defaultName } from '#shared/match/names.ts';
import { atRealTable } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { go } from '../match/client.ts';
import { Forecast } from '../party/care/Forecast.tsx';
import { FillSeats } from '../party/people/FillSeats.tsx';
import { RealSeats } from '../party/people/SeatRow.tsx';
import { openPage, useApp } from '../ui/app.ts';
import { changeSettings, useHost } from '../ui/host.ts';
import { Page } from '../ui/Page.tsx';
import { Where } from '../ui/Where.tsx';
import { useDraft } from './draft.ts';

/** Every seat gets a name, and at a real table every seat is a person. */
const toPlay = (setup: Setup): Setup => ({
  ...setup,
  players: setup.players.map((seat, player) => ({
    name: seat.name.trim() || defaultName(player),
    meta: atRealTable(setup) ? pick(seat.meta ?? {}, ['person']) : seat.meta,
  })),
});

export function SetupPage({ game, table }: { game: string; table?: number }): ReactNode {
  const screens = screensOf(game);
  const { setup, onChange } = useDraft(game);
  const real = atRealTable(setup);
  const opening = openingState(gameOf(setup).rules, setup);
  const problem = isRefusal(opening) ? opening.refused : undefined;

  function start(): void {
    if (problem) return;
    changeSettings({ setups: { ...useHost.getState().settings.setups, [game]: toPlay(setup) } });
    useApp.setState({ draft: undefined });
    void go({ type: 'start', setup: toPlay(setup), table });
  }

  const practice = !real && screens.practice?.(setup);
  const footer = (
    <>
      <button onClick={() => openPage({ name: 'rules', game })}>{t('How to play')}</button>
      {screens.HouseRules && (
        <button onClick={() => openPage({ name: 'house-rules', game })}>{t('House rules')}</button>
      )}
      {real && <button onClick={() => openPage({ name: 'layout', game })}>{t('What you need')}</button>}
      {practice && <button onClick={() => void go({ type: 'start', setup: practice })}>{t('Practice table')}</button>}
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
      title={titleOf(game)}
      beside={
        <span className="row">
          <FillSeats setup={setup} onChange={onChange} screens={screens} />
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
