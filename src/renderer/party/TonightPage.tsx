import { whoIsHere } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../app-store.ts';
import { ConfirmPage } from '../ui/ConfirmPage.tsx';
import { Entry } from '../ui/Entry.tsx';
import { Switch } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';
import { BoardPage, HistoryPage, RecapPage } from './board/index.ts';
import { QueuePage, TournamentPage } from './next/index.ts';
import { PeoplePage } from './people/index.ts';
import { SharePage } from './share/index.ts';
import { changeTonight, startNewNight, useParty, useTonight } from './store.ts';

const NewNightPage = (): ReactNode => (
  <ConfirmPage title={t('Begin a new night?')} label={t('New night')} act={startNewNight}>
    {t('The queue, the tournament and tonight’s board start afresh. People and matches are kept.')}
  </ConfirmPage>
);

/** Everything that makes single matches into an evening. */
export function TonightPage(): ReactNode {
  const here = useParty((party) => whoIsHere(party).length);
  const { dry } = useTonight();
  const entries: [string, string, ReactNode][] = [
    [
      t('People'),
      t('{count, plural, =0 {Add your guests} other {# here tonight}}', { count: here }),
      <PeoplePage key="people" />,
    ],
    [t('Winners stay on'), t('A queue for the Beer Die table'), <QueuePage key="queue" />],
    [t('Tournament'), t('Knock-out, or all against all'), <TournamentPage key="tournament" />],
    [t('Plunk board'), t('Wins, plunks and ratings'), <BoardPage key="board" />],
    [t('History'), t('Watch any match again'), <HistoryPage key="history" />],
    [t('Recap'), t('The night’s awards'), <RecapPage key="recap" />],
    [t('Share'), t('Export, import, pool a season'), <SharePage key="share" />],
    [t('New night'), t('Wipe the slate for another party'), <NewNightPage key="new" />],
  ];
  return (
    <Page title={t('Tonight')}>
      <div className="entries">
        {entries.map(([title, line, page]) => (
          <Entry key={title} title={title} onClick={() => showPage(page)}>
            {line}
          </Entry>
        ))}
      </div>
      <Switch
        label={t('Dry night')}
        help={t('Penalties are only counted, and the calls use neutral words.')}
        value={dry}
        onChange={(next) => changeTonight((night) => ({ ...night, dry: next }))}
      />
    </Page>
  );
}
