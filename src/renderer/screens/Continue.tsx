import type { Unfinished } from '#shared/bridge.ts';
import { range } from '#shared/lists.ts';
import { RULEBOOK } from '#shared/rulebook/index.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../app-store.ts';
import { resumeMatch } from '../match/client.ts';
import { namesOf } from '../match/words.ts';
import { when } from '../party/board/format.ts';
import { Entry } from '../ui/Entry.tsx';
import { Page } from '../ui/Page.tsx';

function Resume({ match, title, primary }: { match: Unfinished; title: string; primary?: boolean }): ReactNode {
  const { id, setup } = match;
  return (
    <Entry title={title} primary={primary} onClick={() => void resumeMatch(id)}>
      {`${RULEBOOK[setup.game].title}: ${namesOf(setup, range(setup.players.length))}`}
    </Entry>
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
