import { titleOf } from '#shared/games/rulebook.ts';
import type { Unfinished } from '#shared/host/bridge.ts';
import { range } from '#shared/lists.ts';
import { namesOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { go, showTables } from '../match/client.ts';
import { when } from '../party/board/format.ts';
import { tablesInPlay } from '../party/tables/busy.ts';
import { showPage } from '../ui/app.ts';
import { useHost } from '../ui/host.ts';
import { MenuEntry } from '../ui/MenuEntry.tsx';
import { Page } from '../ui/Page.tsx';

function Resume({ match, title, primary }: { match: Unfinished; title: string; primary?: boolean }): ReactNode {
  const { id, setup } = match;
  return (
    <MenuEntry title={title} primary={primary} onClick={() => void go({ type: 'resume', match: id })}>
      {`${titleOf(setup.game)}: ${namesOf(setup, range(setup.players.length))}`}
    </MenuEntry>
  );
}

const UnfinishedPage = ({ matches }: { matches: Unfinished[] }): ReactNode => (
  <Page title={t('Unfinished matches')}>
    <div className="entries">
      {matches.map((match) => (
        <Resume key={match.id} match={match} title={when(match.savedAt)} />
      ))}
    </div>
  </Page>
);

/** The menu's way back to the tables, or with one table into the latest unfinished match, and to the others. */
export function Continue({ matches }: { matches: Unfinished[] }): ReactNode {
  const tables = useHost((host) => host.tables);
  const hasTables = tables.length > 1;
  const waiting = matches.filter(({ id }) => !hasTables || tables.every(({ match }) => match !== id));
  const [latest] = waiting;
  const more = waiting.length - Number(!hasTables);
  if (!hasTables && !latest) return null;
  return (
    <div className="row">
      {hasTables ? (
        <MenuEntry title={t('Tables')} primary onClick={() => void showTables()}>
          {tablesInPlay(tables)}
        </MenuEntry>
      ) : (
        latest && <Resume match={latest} title={t('Continue')} primary />
      )}
      {more > 0 && (
        <button onClick={() => showPage(<UnfinishedPage matches={waiting} />)}>
          {t('{count} more unfinished', { count: more })}
        </button>
      )}
    </div>
  );
}
