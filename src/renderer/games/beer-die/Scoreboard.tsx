import { teamOf, TEAMS } from '@shared/games/beer-die/teams';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse';
import { Banner } from '../../match/Banner';
import { Extras, type Extra } from '../../match/Extras';
import { Tools } from '../../match/Tools';
import { namesOf } from '../../match/words';
import { Keys } from '../../referee/Keys';
import type { BeerDieMatch } from './match';
import { TEAM_COLOURS } from './scene/teams';
import './scoreboard.css';
import { TeamCard } from './TeamCard';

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
