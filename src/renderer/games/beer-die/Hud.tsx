import type { Player } from '#shared/engine/rules.ts';
import { teamOf, TEAMS, type Team } from '#shared/games/beer-die/teams.ts';
import { namesOf } from '#shared/match/names.ts';
import { peopleIn } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, type ReactNode } from 'react';
import { useControllers } from '../../input/seating.ts';
import { Banner } from '../../match/Banner.tsx';
import { Extras } from '../../match/Extras.tsx';
import { peopleKey, withoutPhones } from '../../match/holders.ts';
import { Tools } from '../../match/Tools.tsx';
import { openPage } from '../../ui/app.ts';
import { useAiming } from './aiming.ts';
import './beer-die.css';
import { Coach } from './Coach.tsx';
import { Defence } from './Defence.tsx';
import { extras } from './extras.ts';
import { movedHands } from './hands.ts';
import { isSolo, peopleFor, type BeerDieMatch } from './match.ts';
import { EitherPrompt, SpitPrompt } from './Prompts.tsx';
import { TEAM_COLOURS } from './scene/teams.ts';
import { TeamCard } from './TeamCard.tsx';
import { TossPrompt } from './TossPrompt.tsx';

/** Who is acting, and the prompt for them if they are people. */
function acting(match: BeerDieMatch, steppedUp: Player | undefined): { players: Player[]; prompt?: ReactNode } {
  const { view, beat, ready } = match;
  const rally = view.animation;
  if (rally && beat && (beat.motion ?? beat.reveals)) {
    const chance = beat.realTime ? rally.chances.at(-1) : undefined;
    const people = chance ? peopleFor(match, rally, chance) : [];
    if (!chance || people.length === 0) return { players: [rally.by] };
    const defenders = isSolo(view) ? people.slice(0, 1) : people;
    return { players: defenders, prompt: <Defence {...{ match, rally, chance, defenders }} /> };
  }
  const player = steppedUp ?? view.turn?.player ?? undefined;
  if (player === undefined)
    return {
      players: peopleIn(view.setup)
        .filter((each) => teamOf(each) === 0)
        .slice(0, 1),
      prompt: <EitherPrompt match={match} />,
    };
  if (!ready) return { players: [player] };
  const prompts: Record<string, ReactNode> = {
    spit: <SpitPrompt match={match} player={player} />,
    forfeit: <EitherPrompt match={match} />,
  };
  return {
    players: [player],
    prompt: prompts[view.turn?.awaiting ?? ''] ?? <TossPrompt match={match} tosser={player} />,
  };
}

export function Hud({ match }: { match: BeerDieMatch }): ReactNode {
  const { view, state, beat } = match;
  const { setup, live } = view;
  const { players, prompt } = acting(match, useAiming().tosser);
  const extrasOf = (team?: Team): ReactNode => <Extras extras={extras(match).filter(({ side }) => side === team)} />;
  const held = useControllers(peopleKey(setup));
  const seated = isSolo(view) || withoutPhones(setup).every((player) => held.has(player));

  useEffect(() => {
    if (!seated) openPage({ name: 'seats', setup, required: true });
  }, [seated, setup]);
  useEffect(() => {
    if (!live) movedHands.clear();
  }, [live]);

  return (
    <div className="beer-die">
      {view.practice ? (
        <Coach />
      ) : (
        TEAMS.map((team) => (
          <TeamCard key={team} team={team} state={state} setup={setup} acting={players}>
            {extrasOf(team)}
          </TeamCard>
        ))
      )}
      {beat?.motion?.type === 'replay' && <h2 className="replay">{t('Replay')}</h2>}
      <Tools match={match}>{extrasOf()}</Tools>
      <Banner match={match} name={namesOf(setup, players)} colour={TEAM_COLOURS[teamOf(players[0] ?? 0)]}>
        {prompt}
      </Banner>
    </div>
  );
}
