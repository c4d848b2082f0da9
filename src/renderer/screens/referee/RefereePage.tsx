import { gameOf } from '#shared/games/index.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { botLevel } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { screensOf } from '../../games/index.ts';
import { LogList } from '../../match/log/LogList.tsx';
import { closePages, openPage } from '../../ui/app.ts';
import { send, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { useLog } from './use-log.ts';

/** The match in sentences, newest first, and all that a referee can enter. */
export function RefereePage({ view }: { view: MatchView }): ReactNode {
  const log = useLog(view);
  const words = useWords();
  if (!log) return null;

  const { real, setup, allowed } = view;
  const screens = screensOf(setup.game);
  const forms = gameOf(setup)
    .forms(view, words)
    .filter(({ type, thrown }) => allowed.includes(type) && (real || !thrown));
  const canChangeDice = screens.swapsDice && view.turn && !setup.players.some(botLevel);
  return (
    <Page title={t('Referee')}>
      <div className="referee">
        <div className="stack">
          {forms.map(({ type, label }) => (
            <button key={type} onClick={() => openPage({ name: 'entry', type })}>
              {label}
            </button>
          ))}
          {canChangeDice && (
            <button
              onClick={() => {
                send({ type: 'change-dice', real: !real });
                closePages();
              }}
            >
              {real ? t('Use Plunk’s dice') : t('Use real dice')}
            </button>
          )}
        </div>
        <LogList log={log} onOpen={real ? (index) => openPage({ name: 'entry', index }) : undefined} />
      </div>
    </Page>
  );
}
