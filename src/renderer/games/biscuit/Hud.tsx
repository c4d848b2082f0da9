import { entry } from '@shared/games/biscuit/log';
import { biscuit } from '@shared/games/biscuit/rules';
import type { BiscuitState } from '@shared/games/biscuit/types';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { Banner, keepFocus, Tools } from '../../match/Banner';
import { Extras } from '../../match/Extras';
import { RollPrompt } from '../../match/RollPrompt';
import { nameOf } from '../../match/words';
import { Key } from '../../ui/Key';
import { Arrow } from './Arrow';
import { useAsking } from './asking';
import './biscuit.css';
import { useDialog, type Dialog } from './dialog';
import { Dialogs } from './Dialogs';
import { Duel } from './Duel';
import { extras } from './extras';
import { Invent } from './Invent';
import type { BiscuitMatch } from './match';
import { PickPrompt } from './PickPrompt';
import { Plates } from './Plates';
import { racersOf } from './race';
import { StandingRules } from './StandingRules';
import { ThumbRace } from './ThumbRace';

/** What a dialog's question is about. */
function subject(dialog: Dialog, { rules }: BiscuitState): string | undefined {
  if (dialog.name === 'breach') return entry(rules, dialog.rule);
  return dialog.name === 'join' ? t('{name} pulls up a chair', { name: dialog.newcomer }) : undefined;
}

export function Hud({ match }: { match: BiscuitMatch }): ReactNode {
  const { state, view, ready } = match;
  const { awaiting } = state.phase;
  const dialog = useDialog();
  const question = useAsking(match, dialog);
  const due = ready && view.next === 'person' && !dialog;
  // After an undo or a restart the moment has passed, and the room says who was last.
  const racing = due && awaiting === 'last' && view.happened?.thrown ? racersOf(view) : undefined;
  const asking = racing ? undefined : question;
  const name = awaiting === 'last' ? t('Everyone') : nameOf(view.setup, biscuit.turn(state)?.player ?? state.roller);

  function prompt(): ReactNode {
    if (dialog) return null;
    if (racing) return <ThumbRace view={view} racers={racing} />;
    if (asking) return <PickPrompt asking={asking} modal={false} />;
    return awaiting === 'invent' ? t('Invent a rule') : <RollPrompt view={view} />;
  }

  return (
    <div className="biscuit">
      <div className="picture" role="presentation" onMouseDown={keepFocus}>
        <Arrow match={match} />
        <Duel match={match} />
        <Plates match={match} asking={asking} />
        <StandingRules state={state} />
        <Tools match={match} />
        <div className="table-talk">{!dialog && <Extras extras={extras(match)} />}</div>
        {asking && (dialog || asking.back) && (
          <div className={dialog ? 'plate-question' : 'plate-question slight'} role="group" aria-label={t('Question')}>
            {dialog && (
              <>
                <p className="subject">{subject(dialog, state)}</p>
                <h2>
                  <PickPrompt asking={asking} modal />
                </h2>
              </>
            )}
            <button onClick={asking.back}>
              <Key command="back" /> {dialog ? t('Cancel') : t('Take one back')}
            </button>
          </div>
        )}
      </div>
      <Banner match={match} name={name} colour="var(--gold)">
        {prompt()}
      </Banner>
      {due && awaiting === 'invent' && <Invent view={view} />}
      {dialog && <Dialogs key={dialog.name} dialog={dialog} state={state} />}
    </div>
  );
}
