import { teamOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { namesOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { Banner } from '../../match/Banner.tsx';
import { Extras } from '../../match/Extras.tsx';
import { Keypad } from '../../match/Keypad.tsx';
import { Tools } from '../../match/Tools.tsx';
import { extras } from './extras.ts';
import type { BeerDieMatch } from './match.ts';
import { TEAM_COLOURS } from './scene/teams.ts';
import './scoreboard.css';
import { TeamCard } from './TeamCard.tsx';

const DOING: Record<string, string> = {
  call: t('High or low?'),
  spit: t('Spits the die out'),
  forfeit: t('Owes a forfeit'),
};

/** The TV at a real table: a score that reads across a yard, and one press for each throw. */
export function Scoreboard({ match }: { match: BeerDieMatch }): ReactNode {
  const { view, state } = match;
  const player = view.turn?.player ?? undefined;
  const acting = player === undefined ? [] : [player];
  return (
    <div className="beer-die real">
      {TEAMS.map((team) => (
        <TeamCard key={team} team={team} state={state} setup={view.setup} acting={acting}>
          <Extras extras={extras(match).filter(({ side }) => side === team)} />
        </TeamCard>
      ))}
      <Tools match={match}>
        <Extras extras={extras(match).filter(({ side }) => side === undefined)} />
      </Tools>
      <div className="keys" role="presentation" onMouseDown={keepFocus}>
        <Keypad match={match} className="keypad" />
      </div>
      <Banner
        match={match}
        name={namesOf(view.setup, acting) || t('Who starts?')}
        colour={TEAM_COLOURS[teamOf(player ?? 0)]}
      >
        {DOING[view.turn?.awaiting ?? ''] ?? t('Throws next')}
      </Banner>
    </div>
  );
}
