import type { Player, Refusal } from '../../../engine/rules.ts';
import { announce, inOrder } from '../../../engine/steps.ts';
import { update } from '../../../lists.ts';
import { STANDING } from '../numbers.ts';
import { addTo, hasWon, membersOf, otherTeam, partnerOf, teamOf, type Team } from '../teams.ts';
import { clashIn } from './facts.ts';
import { award, killAndFill, noPoint } from './score.ts';
import type {
  Contact,
  Kick,
  Result,
  StandingEvent,
  StandingOptions,
  StandingState,
  StandingStep,
  Toss,
} from './types.ts';

/** ST-3: what it means that the die jumped out of a cup again. */
function bounceOut({ cups }: StandingOptions, cup: Player, tossers: Team): 'sunk' | 'tink' | 'own-tink' {
  if (cups === 'plastic') return 'sunk';
  return teamOf(cup) === tossers ? 'own-tink' : 'tink';
}

/** ST-4: the tosser owes a forfeit, and so does the cup's owner. */
const selfSink =
  (player: Player, cup: Player): StandingStep =>
  (state) => {
    const owing = cup === player ? [player] : [player, cup];
    return {
      state: { ...state, phase: { awaiting: 'forfeit', tosser: player, owing } },
      events: [{ type: 'self-sink', rule: 'ST-4', player, cup, owing }],
    };
  };

/** ST-10: a spit follows a sink, unless the sink won the match. */
const spitAfterSink =
  (owner: Player): StandingStep =>
  (state) => {
    if (!state.options.spitFives || state.phase.awaiting === null) return { state, events: [] };
    return {
      state: { ...state, phase: { awaiting: 'spit', owner } },
      events: [{ type: 'must-spit', rule: 'ST-10', player: owner }],
    };
  };

const tally =
  (player: Player): StandingStep =>
  (state) => ({ state: { ...state, sinks: update(state.sinks, player, (sinks) => sinks + 1) }, events: [] });

/** ST-4 to ST-6: a die that is sunk in `cup`. */
function sunk({ landed, low }: Toss, player: Player, cup: Player): StandingStep[] {
  const ownCup = teamOf(cup) === teamOf(player);
  const fellShort = landed === 'short' || landed === 'line';
  if (fellShort && ownCup) return [selfSink(player, cup)];
  if (low) return [noPoint('low')];
  if (fellShort) return [noPoint(landed), killAndFill('dead-sink', [cup])];
  if (ownCup) return [noPoint('own-cup'), killAndFill('own-cup', [cup])];
  return [tally(player), award(teamOf(player), 'sink'), spitAfterSink(cup)];
}

/** ST-7: the contact, if the table does not allow it. */
function foul({ contact, bobble }: Toss, { picks, extremeBobbles }: StandingOptions): Contact | undefined {
  const fair = (contact === 'pick' && picks) || (contact === 'tackle' && extremeBobbles && bobble !== undefined);
  return fair ? undefined : contact;
}

/** ST-7: a toss that reached the defenders' half. */
function far(toss: Toss, tossers: Team, options: StandingOptions): StandingStep[] {
  const { end, bobble, tink, ownTink, fieldGoal } = toss;
  if (end === 'stayed') return [noPoint('stayed')];
  const steps: StandingStep[] = [];
  if (end === 'caught') {
    if (!bobble || options.bobbles === 'allowed' || options.bobbles === bobble) return [noPoint('caught')];
    steps.push(announce<StandingEvent>({ type: 'bad-bobble', rule: 'ST-7', team: otherTeam(tossers), bobble }));
  }
  const cancelled = ownTink ? 'own-tink' : foul(toss, options);
  if (cancelled) return [...steps, noPoint(cancelled)];
  return [...steps, award(tossers, tink ? 'tink' : fieldGoal ? 'field-goal' : 'plain')];
}

/** ST-8: a kicked die that is not sunk. */
function kicked(state: StandingState, toss: Toss, { kicker, kicks = 1, part, table }: Kick): StandingStep {
  const defenders = teamOf(kicker);
  if (toss.end === 'dropped' && (table || toss.tink))
    return toss.ownTink ? noPoint('kick-own-tink') : award(otherTeam(defenders), 'failed-fifa');
  if (toss.end !== 'caught') return noPoint('kick-not-caught');
  if (toss.defender === kicker) return noPoint('caught-by-kicker');
  if (kicks > STANDING.mostKicks) return noPoint('too-many-kicks');
  if (part === 'other') return noPoint('not-foot-or-head');
  if (state.fifas[defenders] >= STANDING.mostFifas) return noPoint('no-fifas-left');
  const wouldWin = hasWon(addTo(state.score, defenders, state.options.points.fifa), defenders, state.options);
  return wouldWin ? noPoint('fifa-cannot-win') : award(defenders, 'fifa');
}

/** ST-5, ST-7, ST-8: a die that is not sunk. */
function loose(state: StandingState, toss: Toss, tossers: Team): StandingStep[] {
  if (toss.low) return [noPoint('low')];
  if (toss.fifa) return [kicked(state, toss, toss.fifa)];
  return toss.landed === 'far' ? far(toss, tossers, state.options) : [noPoint(toss.landed)];
}

function consequences(state: StandingState, toss: Toss, player: Player): StandingStep[] {
  const { cup, end } = toss;
  const tossers = teamOf(player);
  if (cup === undefined) return loose(state, toss, tossers);
  if (end === 'cup') return sunk(toss, player, cup);
  const countsAs = bounceOut(state.options, cup, tossers);
  const bounced = announce<StandingEvent>({ type: 'bounced-out', rule: 'ST-3', cup, countsAs });
  if (countsAs === 'sunk') return [bounced, ...sunk(toss, player, cup)];
  return [bounced, ...loose(state, { ...toss, [countsAs === 'tink' ? 'tink' : 'ownTink']: true }, tossers)];
}

export function tossDie(state: StandingState, facts: Toss, player: Player): Result | Refusal {
  const defenders = otherTeam(teamOf(player));
  const clash = clashIn(facts, defenders, state.options);
  if (clash) return clash;

  const toss: Toss = { ...facts, by: player };
  if (toss.fifa && toss.end === 'caught') toss.defender ??= partnerOf(toss.fifa.kicker);
  // ST-2: both partners toss, and then the other team.
  const waiting = state.tossers.filter((each) => each !== player);
  return inOrder({ ...state, tossers: waiting.length > 0 ? waiting : membersOf(defenders) }, [
    announce<StandingEvent>({ type: 'tossed', rule: 'ST-2', player, toss }),
    ...consequences(state, toss, player),
  ]);
}
