import { withOlder } from '#shared/party/contest.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import { closePage } from '../../ui/app.ts';
import { useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Ages } from './Ages.tsx';
import { begin, playersOf, useDraft, type Kind } from './draft.ts';
import { PersonName } from './Names.tsx';
import { Primary } from './PlayButton.tsx';

/** The last step before seated Beer Die, where age decides who throws first. */
export function AgesPage({ kind }: { kind: Kind }): ReactNode {
  const party = useParty();
  const draft = useDraft();
  const players = playersOf(party, draft);
  const teams = chunk(players, 2);
  const openers = membersOf(party, players.slice(0, 4));

  function start(): void {
    begin(kind);
    closePage();
  }

  function chooseOldest(oldest: string): void {
    const partner = teams.find((team) => team.includes(oldest))?.find((id) => id !== oldest);
    useDraft.setState({ oldest, ages: withOlder(draft.ages, oldest, partner ?? oldest) });
  }

  return (
    <Page title={t('Who is oldest?')} footer={<Primary onClick={start}>{t('Start')}</Primary>}>
      {kind === 'queue' && (
        <div role="group" aria-label={t('The oldest at the table starts')} className="next-people">
          {t('The oldest at the table starts')}
          {openers.map((person) => (
            <button key={person.id} aria-pressed={person.id === draft.oldest} onClick={() => chooseOldest(person.id)}>
              <PersonName person={person} />
            </button>
          ))}
        </div>
      )}
      <Ages
        teams={teams}
        ages={draft.ages}
        onOlder={(...pair) => useDraft.setState({ ages: withOlder(draft.ages, ...pair) })}
      />
    </Page>
  );
}
