import { teamOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { Banner } from '../../match/Banner.tsx';
import { Extras, type Extra } from '../../match/Extras.tsx';
import { Tools } from '../../match/Tools.tsx';
import { namesOf } from '../../match/words.ts';
import { Keys } from '../../referee/Keys.tsx';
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
export function Scoreboard({ match, extras }: { match: BeerDieMatch; extras: Extra[] }): ReactNode {
  const { view, state } = match;
  const player = view.turn?.player ?? undefined;
  const acting = player === undefined ? [] : [player];
  return (
    <div className="beer-die real">
      {TEAMS.map((team) => (
        <TeamCard key={team} team={team} state={state} setup={view.setup} acting={acting}>
          <Extras extras={extras.filter((extra) => extra.team === team)} />
        </TeamCard>
      ))}
      <Tools match={match}>
        <Extras extras={extras.filter(({ team }) => team === undefined)} />
      </Tools>
      <div className="keys" role="presentation" onMouseDown={keepFocus}>
        <Keys view={view} className="keypad" />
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
