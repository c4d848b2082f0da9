import type { Player } from '../../../engine/rules.ts';
import { announce, inOrder } from '../../../engine/steps.ts';
import { range } from '../../../lists.ts';
import { STANDING } from '../numbers.ts';
import { addTo, hasWon, membersOf, otherTeam, withTeam, type Team } from '../teams.ts';
import { BEER_RULES, NO_POINT_RULES, SCORE_RULES } from './types.ts';
import type { BeerCause, NoPointReason, StandingEvent, StandingOptions, StandingStep, Way } from './types.ts';

export const noPoint = (reason: NoPointReason): StandingStep =>
  announce<StandingEvent>({ type: 'no-point', rule: NO_POINT_RULES[reason], reason });

export const killAndFill =
  (cause: BeerCause, players: Player[]): StandingStep =>
  (state) => ({
    state: { ...state, beers: state.beers.map((beers, player) => (players.includes(player) ? beers + 1 : beers)) },
    events: [{ type: 'kill-and-fill', rule: BEER_RULES[cause], cause, players }],
  });

/** ST-12: only a loss on points can be a skunk. */
export const win =
  (team: Team, by: 'points' | 'forfeit'): StandingStep =>
  (state) => {
    const losers = otherTeam(team);
    const skunk = by === 'points' && state.score[losers] === 0;
    const events: StandingEvent[] = skunk ? [{ type: 'skunk', rule: 'ST-12', team: losers }] : [];
    events.push({ type: 'over', rule: by === 'points' ? 'ST-7' : 'ST-4', team, winners: membersOf(team) });
    return { state: { ...state, phase: { awaiting: null, winner: team, skunk } }, events };
  };

/** ST-9: the points to go after a sink. */
export function toGoAfterSink({ pointsInCup, target }: Pick<StandingOptions, 'pointsInCup' | 'target'>): number {
  const nearer = STANDING.nearerAfterSink[target <= STANDING.longestShortMatch ? 'shortMatch' : 'usual'];
  return Math.max(pointsInCup - nearer, 1);
}

/** ST-9: points against a team count down to its next beer. A sink brings that beer at once. */
const countDown =
  (team: Team, way: Way): StandingStep =>
  (state) => {
    const { points, pointsInCup } = state.options;
    const leaving = (toGo: number): typeof state => ({ ...state, toGo: withTeam(state.toGo, team, toGo) });
    if (way === 'sink') return killAndFill('sink', membersOf(team))(leaving(toGoAfterSink(state.options)));
    // House points can run through more than one cup.
    const toGo = state.toGo[team] - points[way];
    const beers = Math.floor(-toGo / pointsInCup) + 1;
    return inOrder(
      leaving(toGo + beers * pointsInCup),
      range(beers).map(() => killAndFill('countdown', membersOf(team))),
    );
  };

export const award =
  (team: Team, way: Way): StandingStep =>
  (state) => {
    const points = state.options.points[way];
    const score = addTo(state.score, team, points);
    const fifas = way === 'fifa' ? addTo(state.fifas, team, 1) : state.fifas;
    return inOrder({ ...state, score, fifas }, [
      announce<StandingEvent>({ type: 'points', rule: SCORE_RULES[way], team, way, points, score }),
      countDown(otherTeam(team), way),
      hasWon(score, team, state.options) && win(team, 'points'),
    ]);
  };
