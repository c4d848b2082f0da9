import { whoIsHere } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../ui/app.ts';
import { ConfirmPage } from '../ui/ConfirmPage.tsx';
import { Switch } from '../ui/fields.tsx';
import { send, useParty, useTonight } from '../ui/host.ts';
import { MenuEntry } from '../ui/MenuEntry.tsx';
import { Page } from '../ui/Page.tsx';
import { BoardPage } from './board/BoardPage.tsx';
import { HistoryPage } from './board/HistoryPage.tsx';
import { RecapPage } from './board/RecapPage.tsx';
import { QueuePage } from './next/QueuePage.tsx';
import { TournamentPage } from './next/TournamentPage.tsx';
import { NightsPage } from './nights/NightsPage.tsx';
import { PeoplePage } from './people/PeoplePage.tsx';
import { SharePage } from './share/SharePage.tsx';
import { useSummaries } from './summaries.ts';
import { TablesPage } from './tables/TablesPage.tsx';

const NewNightPage = ({ after }: { after: string }): ReactNode => (
  <ConfirmPage title={t('Begin a new night?')} label={t('New night')} act={() => send({ type: 'new-night', after })}>
    {t('The queue, the tournament and tonight’s board start afresh. People and matches are kept.')}
  </ConfirmPage>
);

/** Everything that makes single matches into an evening. */
export function TonightPage(): ReactNode {
  const here = useParty((party) => whoIsHere(party).length);
  const { id, dry } = useTonight();
  const disputed = useSummaries('history')?.filter((match) => match.disputed).length ?? 0;
  const entries: [string, string, ReactNode][] = [
    [
      t('People'),
      t('{count, plural, =0 {Add your guests} other {# here tonight}}', { count: here }),
      <PeoplePage key="people" />,
    ],
    [t('Tables'), t('Run several matches at once'), <TablesPage key="tables" />],
    [t('Winners stay on'), t('A queue for the Beer Die table'), <QueuePage key="queue" />],
    [t('Tournament'), t('Knock-out, or all against all'), <TournamentPage key="tournament" />],
    [t('Plunk board'), t('Wins, plunks and ratings'), <BoardPage key="board" />],
    [
      t('History'),
      disputed > 0
        ? t('{count, plural, one {# match has} other {# matches have}} two versions', { count: disputed })
        : t('Watch any match again, or put it right'),
      <HistoryPage key="history" />,
    ],
    [t('Recap'), t('The night’s awards'), <RecapPage key="recap" />],
    [t('Share'), t('Export, import, pool a season'), <SharePage key="share" />],
    [t('Nights'), t('Look back on a night, or continue it'), <NightsPage key="nights" />],
    [t('New night'), t('Wipe the slate for another party'), <NewNightPage after={id} key="new" />],
  ];
  return (
    <Page title={t('Tonight')}>
      <div className="entries">
        {entries.map(([title, line, page]) => (
          <MenuEntry key={title} title={title} onClick={() => showPage(page)}>
            {line}
          </MenuEntry>
        ))}
      </div>
      <Switch
        label={t('Dry night')}
        help={t('Penalties are only counted, and the calls use neutral words.')}
        value={dry}
        onChange={(next) => send({ type: 'set-dry', dry: next })}
      />
    </Page>
  );
}
