import { GAME_IDS } from '#shared/games/index.ts';
import { rulePageOf, titleOf } from '#shared/games/rulebook.ts';
import type { TableView } from '#shared/host/screen-view.ts';
import { tableName } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { playNext } from '../party/next/PlayButton.tsx';
import { useComing } from '../party/tables/coming.ts';
import { openPage } from '../ui/app.ts';
import { useWords } from '../ui/host.ts';
import { MenuEntry } from '../ui/MenuEntry.tsx';
import { Page } from '../ui/Page.tsx';

/** What to play at a free table. */
export function FreeTablePage({ table }: { table: TableView }): ReactNode {
  const words = useWords();
  const coming = useComing();
  return (
    <Page title={t('What is played at {table}?', { table: tableName(table) })}>
      <div className="entries">
        {coming.map(({ state, title, teams }) => (
          <MenuEntry key={title} title={title} primary onClick={() => playNext(state, table.number)}>
            {teams}
          </MenuEntry>
        ))}
        {GAME_IDS.map((game) => (
          <MenuEntry
            key={game}
            title={titleOf(game)}
            onClick={() => openPage({ name: 'setup', game, table: table.number })}
          >
            {rulePageOf(game, words).tagline}
          </MenuEntry>
        ))}
      </div>
    </Page>
  );
}
