import { headcount } from '#shared/games/biscuit/circle.ts';
import { entries } from '#shared/games/biscuit/log.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, type BiscuitState } from '#shared/games/biscuit/types.ts';
import { LONGEST_NAME } from '#shared/party/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { defaultName } from '../../ui/SeatRow.tsx';
import { Card } from './Card.tsx';
import { closeDialog, decide, openDialog, type Dialog } from './dialog.ts';
import { Line } from './Line.tsx';

const BACK = { label: t('Back'), act: closeDialog };

function Door({ state }: { state: BiscuitState }): ReactNode {
  const name = defaultName(headcount(state));
  const { circle, phase } = state;
  return (
    <Card title={t('Join or leave')} back={BACK}>
      {circle.length < MOST_PLAYERS ? (
        <Line
          label={t('Name')}
          placeholder={name}
          fallback={name}
          maxLength={LONGEST_NAME}
          button={t('Join')}
          onEnter={(newcomer) => openDialog({ name: 'join', newcomer })}
        />
      ) : (
        <p>{t('The table is full: it seats {most}.', { most: MOST_PLAYERS })}</p>
      )}
      {circle.length > FEWEST_PLAYERS ? (
        <button onClick={() => openDialog({ name: 'leave' })}>{t('Someone leaves')}</button>
      ) : (
        <p>{t('At least {fewest} must stay, so nobody can leave.', { fewest: FEWEST_PLAYERS })}</p>
      )}
      {phase.awaiting !== 'roll' && phase.awaiting !== 'opening' && (
        <p>{t('It takes effect once this roll is settled.')}</p>
      )}
    </Card>
  );
}

/** The dialogs that are cards. The others are questions, which the name plates answer. */
export function Dialogs({ dialog, state }: { dialog: Dialog; state: BiscuitState }): ReactNode {
  switch (dialog.name) {
    case 'door':
      return <Door state={state} />;
    case 'rules':
      return (
        <Card title={t('Which rule was broken?')} back={BACK}>
          {entries(state.rules).map((text, rule) => (
            <button key={rule} className="invented" onClick={() => openDialog({ name: 'breach', rule })}>
              {text}
            </button>
          ))}
        </Card>
      );
    case 'end':
      return (
        <Card title={t('Last orders?')} back={BACK}>
          <button className="primary" onClick={() => decide({ type: 'end' })}>
            {t('End the game')}
          </button>
        </Card>
      );
    default:
      return null;
  }
}
