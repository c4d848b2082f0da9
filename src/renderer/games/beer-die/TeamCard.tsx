import type { Setup } from '#shared/engine/record.ts';
import type { Player } from '#shared/engine/rules.ts';
import { isSeated, pitchOf, type BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import { BIZZ_BUZZ } from '#shared/games/beer-die/seated/words.ts';
import { membersOf, type Team } from '#shared/games/beer-die/teams.ts';
import { nth } from '#shared/lists.ts';
import { nameOf } from '#shared/match/names.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { tinted } from '../../match/tint.ts';
import { useWords } from '../../ui/host.ts';
import { TEAM_COLOURS } from './scene/teams.ts';
import './team-card.css';
import { teamLabel } from './words.ts';

interface TeamCardProps {
  team: Team;
  state: BeerDieState;
  setup: Setup;
  acting: Player[];
  /** Buttons that concern the team. */
  children?: ReactNode;
}

function CupIcon({ level }: { level: number }): ReactNode {
  const inset = 4 * (1 - level);
  const top = 30 - 26 * level;
  return (
    <svg className="cup" viewBox="0 0 26 32" aria-hidden>
      <path className="beer" d={`M${2 + inset} ${top}H${24 - inset}L20 30H6Z`} />
      <path d="M2 2H24L20 30H6Z" />
    </svg>
  );
}

export function TeamCard({ team, state, setup, acting, children }: TeamCardProps): ReactNode {
  const { t } = useWords();
  const score = state.score[team];
  return (
    <section className={`team-card team-${team}`} aria-label={teamLabel(team)} style={tinted(TEAM_COLOURS[team])}>
      <p className="score">
        <data value={score}>{score}</data>
        {isSeated(state) && <small>{BIZZ_BUZZ[score]}</small>}
      </p>
      <ul>
        {membersOf(team).map((player) => (
          <li key={player} className="name" aria-current={acting.includes(player)}>
            <b>{player + 1}</b> {nameOf(setup, player)}
          </li>
        ))}
      </ul>
      <p className="level">
        <CupIcon level={nth(pitchOf(state, team).levels, 0)} />
        {isSeated(state)
          ? t('{sips, plural, one {# sip} other {# sips}} left', { sips: state.cups[team].level })
          : t('Kill and fill in {points}', { points: state.toGo[team] })}
      </p>
      <div className="tools" role="presentation" onMouseDown={keepFocus}>
        {children}
      </div>
    </section>
  );
}
