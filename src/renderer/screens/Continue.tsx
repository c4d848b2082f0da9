import { titleOf } from '#shared/games/rulebook.ts';
import type { Unfinished } from '#shared/host/bridge.ts';
import { range } from '#shared/lists.ts';
import { namesOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { go } from '../match/client.ts';
import { when } from '../party/board/format.ts';
import { showPage } from '../ui/app.ts';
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

/** The menu's way back into the latest unfinished match, and to the others. */
export function Continue({ matches }: { matches: Unfinished[] }): ReactNode {
  const [latest, ...others] = matches;
  if (!latest) return null;
  return (
    <div className="row">
      <Resume match={latest} title={t('Continue')} primary />
      {others.length > 0 && (
        <button onClick={() => showPage(<UnfinishedPage matches={matches} />)}>
          {t('{count} more unfinished', { count: others.length })}
        </button>
      )}
    </div>
  );
}
