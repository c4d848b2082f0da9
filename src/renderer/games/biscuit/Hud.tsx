import { nameOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, type ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { useControllers } from '../../input/seating.ts';
import { Banner } from '../../match/Banner.tsx';
import { Extras } from '../../match/Extras.tsx';
import { peopleKey } from '../../match/holders.ts';
import { RollPrompt } from '../../match/RollPrompt.tsx';
import { Tools } from '../../match/Tools.tsx';
import { send } from '../../ui/host.ts';
import { Arrow } from './Arrow.tsx';
import { useAsking } from './asking.ts';
import './biscuit.css';
import { Duel } from './Duel.tsx';
import { extras } from './extras.ts';
import { presentSetup, type BiscuitMatch } from './match.ts';
import { PickPrompt } from './PickPrompt.tsx';
import { PlateQuestion } from './PlateQuestion.tsx';
import { Plates } from './Plates.tsx';
import { QuestionCard } from './QuestionCard.tsx';
import { biscuit } from '#shared/games/biscuit/rules.ts';
import { StandingRules } from './StandingRules.tsx';
import { ThumbRace } from './ThumbRace.tsx';

export function Hud({ match }: { match: BiscuitMatch }): ReactNode {
  const { state, view, ready, thumbs } = match;
  const isAside = match.begun === 'aside';
  const prompt = isAside || (ready && view.next === 'person' && !thumbs) ? match.prompt : undefined;
  const asking = useAsking(match, prompt);
  const card = !asking && !prompt?.keypad && prompt?.question !== undefined && prompt;
  const name =
    state.phase.awaiting === 'last' ? t('Everyone') : nameOf(view.setup, biscuit.turn(state)?.player ?? state.roller);

  const held = useControllers(peopleKey(presentSetup(view)));
  useEffect(() => send({ type: 'set-buttons', players: [...held.keys()] }), [held]);

  function hint(): ReactNode {
    if (isAside) return null;
    if (thumbs) return <ThumbRace match={match} />;
    if (asking) return <PickPrompt asking={asking} modal={false} />;
    return card ? t('Invent a rule') : <RollPrompt match={match} />;
  }
  return (
    <div className="biscuit">
      <div className="picture" role="presentation" onMouseDown={keepFocus}>
        <Arrow match={match} />
        {!isAside && <Duel match={match} />}
        <Plates match={match} asking={asking} />
        <StandingRules match={match} />
        <Tools match={match} />
        <div className="table-talk">{!isAside && <Extras extras={extras(match)} />}</div>
        {asking && <PlateQuestion asking={asking} isAside={isAside} />}
      </div>
      <Banner match={match} name={name} colour="var(--gold)">
        {hint()}
      </Banner>
      {card && <QuestionCard key={card.id} prompt={card} isAside={isAside} />}
    </div>
  );
}
