import { biscuit } from '@shared/games/biscuit/rules';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse';
import { Banner } from '../../match/Banner';
import { Extras } from '../../match/Extras';
import { RollPrompt } from '../../match/RollPrompt';
import { Tools } from '../../match/Tools';
import { nameOf } from '../../match/words';
import { Arrow } from './Arrow';
import { useAsking } from './asking';
import './biscuit.css';
import { useDialog } from './dialog';
import { Dialogs } from './Dialogs';
import { Duel } from './Duel';
import { extras } from './extras';
import { Invent } from './Invent';
import type { BiscuitMatch } from './match';
import { PickPrompt } from './PickPrompt';
import { PlateQuestion } from './PlateQuestion';
import { Plates } from './Plates';
import { racersOf } from './race';
import { StandingRules } from './StandingRules';
import { ThumbRace } from './ThumbRace';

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
        {!dialog && <Duel match={match} />}
        <Plates match={match} asking={asking} />
        <StandingRules state={state} />
        <Tools match={match} />
        <div className="table-talk">{!dialog && <Extras extras={extras(match)} />}</div>
        {asking && <PlateQuestion asking={asking} dialog={dialog} state={state} />}
      </div>
      <Banner match={match} name={name} colour="var(--gold)">
        {prompt()}
      </Banner>
      {due && awaiting === 'invent' && <Invent view={view} />}
      {dialog && <Dialogs key={dialog.name} dialog={dialog} state={state} />}
    </div>
  );
}
