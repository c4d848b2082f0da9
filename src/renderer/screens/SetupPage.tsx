import { atRealTable } from '@shared/match/seats';
import { t } from '@shared/text';
import { isRefusal } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { openingState } from '@shared/engine/referee';
import type { GameId } from '@shared/games/ids';
import { RULEBOOK } from '@shared/rulebook';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { changeSettings, openPage, useApp } from '../app-store';
import { screensOf } from '../games';
import type { SetupFormProps } from '../games/screens';
import { startMatch } from '../match/client';
import { Forecast } from '../party/care';
import { FillSeats } from '../party/people';
import { Page } from '../ui/Page';
import { defaultName, RealSeats } from '../ui/SeatRow';
import { HouseRulesPage } from './HouseRulesPage';

const MOST_SEATS: Record<GameId, number> = { bembel: 16, 'beer-die-seated': 4, 'beer-die-standing': 4, biscuit: 24 };

/** The setup being edited: the last one played, until something is changed. */
function useDraft(game: GameId): SetupFormProps {
  const setup = useApp(({ draft, settings }) => (draft?.game === game ? draft : settings.setups[game]));
  return {
    setup: setup ?? screensOf(game).defaultSetup,
    onChange: (next) => useApp.setState({ draft: { meta: setup?.meta, ...next } }),
  };
}

/** Every seat gets a name, and at a real table every seat is a person. */
const toPlay = (setup: Setup): Setup => ({
  ...setup,
  players: setup.players.map((seat, player) => ({
    name: seat.name.trim() || defaultName(player),
    meta: atRealTable(setup) ? pick(seat.meta ?? {}, ['person']) : seat.meta,
  })),
});

export const HouseRules = ({ game }: { game: GameId }): ReactNode => <HouseRulesPage {...useDraft(game)} />;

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

  const where = (
    <span role="group" aria-label={t('Where')} className="buttons">
      {[false, true].map((each) => (
        <button
          key={String(each)}
          aria-pressed={each === real}
          onClick={() => onChange({ ...setup, meta: { real: each } })}
        >
          {each ? t('At a real table') : t('On screen')}
        </button>
      ))}
    </span>
  );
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
          {where}
        </span>
      }
      footer={footer}
    >
      <RealSeats value={real}>
        <screens.SetupForm setup={setup} onChange={onChange} />
      </RealSeats>
      {!problem && <Forecast setup={toPlay(setup)} />}
    </Page>
  );
}
