import { biscuit } from '#shared/games/biscuit/rules.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { Banner } from '../../match/Banner.tsx';
import { Extras } from '../../match/Extras.tsx';
import { RollPrompt } from '../../match/RollPrompt.tsx';
import { Tools } from '../../match/Tools.tsx';
import { nameOf } from '../../match/words.ts';
import { Arrow } from './Arrow.tsx';
import { useAsking } from './asking.ts';
import './biscuit.css';
import { useDialog } from './dialog.ts';
import { Dialogs } from './Dialogs.tsx';
import { Duel } from './Duel.tsx';
import { extras } from './extras.ts';
import { Invent } from './Invent.tsx';
import type { BiscuitMatch } from './match.ts';
import { PickPrompt } from './PickPrompt.tsx';
import { PlateQuestion } from './PlateQuestion.tsx';
import { Plates } from './Plates.tsx';
import { racersOf } from './race.ts';
import { StandingRules } from './StandingRules.tsx';
import { ThumbRace } from './ThumbRace.tsx';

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
