import { nightName } from '#shared/party/nights.ts';
import { LONGEST_NIGHT_NAME, type Night } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { ConfirmPage } from '../../ui/ConfirmPage.tsx';
import { Field, TextField } from '../../ui/fields.tsx';
import { send, useParty, useTonight } from '../../ui/host.ts';
import { MenuEntry } from '../../ui/MenuEntry.tsx';
import { Page } from '../../ui/Page.tsx';
import { BoardPage } from '../board/BoardPage.tsx';
import { when } from '../board/format.ts';
import { RecapPage } from '../board/RecapPage.tsx';
import { FORMAT_NAMES } from '../next/words.ts';
import { DateQuestion } from '../past/DateQuestion.tsx';
import { BracketPage } from './BracketPage.tsx';
import './nights.css';

const ContinuePage = ({ night }: { night: Night }): ReactNode => (
  <ConfirmPage
    title={t('Continue this night?')}
    label={t('Continue')}
    act={() => send({ type: 'continue-night', night: night.id })}
  >
    {t('It becomes tonight, with its guests, queue and tournament. The present night stays under Nights.')}
  </ConfirmPage>
);

/** The name is saved as it is typed. */
function Fields({ night }: { night: Night }): ReactNode {
  const [name, setName] = useState(night.name ?? '');
  const [dating, setDating] = useState(false);
  function rename(typed: string): void {
    setName(typed);
    send({ type: 'edit-night', night: night.id, name: typed });
  }
  function redate(startedAt: number): void {
    send({ type: 'edit-night', night: night.id, startedAt });
    setDating(false);
  }
  return (
    <div className="nights-fields">
      <TextField
        label={t('Name')}
        longest={LONGEST_NIGHT_NAME}
        placeholder={nightName({ ...night, name: undefined })}
        value={name}
        onChange={rename}
      />
      <Field label={t('Date')}>
        <button onClick={() => setDating(true)}>{when(night.startedAt)}</button>
      </Field>
      {dating && <DateQuestion time={night.startedAt} onSave={redate} onClose={() => setDating(false)} />}
    </div>
  );
}

/** One night: its name and date, and the way to its board, bracket and recap. */
export function NightPage({ id }: { id: string }): ReactNode {
  const night = useParty(({ nights }) => nights.find((each) => each.id === id));
  const isTonight = useTonight().id === id;
  if (!night) return null;
  const { tournament } = night;
  return (
    <Page title={nightName(night)} beside={isTonight && <span className="faint">{t('Tonight')}</span>}>
      <Fields night={night} />
      <div className="entries">
        <MenuEntry title={t('Plunk board')} onClick={() => showPage(<BoardPage night={night} />)}>
          {t('Wins, plunks and ratings')}
        </MenuEntry>
        <MenuEntry title={t('Recap')} onClick={() => showPage(<RecapPage night={night} />)}>
          {t('The night’s awards')}
        </MenuEntry>
        {tournament && (
          <MenuEntry
            title={t('Tournament')}
            onClick={() => showPage(<BracketPage night={id} tournament={tournament} />)}
          >
            {FORMAT_NAMES[tournament.format]}
          </MenuEntry>
        )}
        {!isTonight && (
          <MenuEntry title={t('Continue')} onClick={() => showPage(<ContinuePage night={night} />)}>
            {t('Make it tonight, and play on')}
          </MenuEntry>
        )}
      </div>
    </Page>
  );
}
