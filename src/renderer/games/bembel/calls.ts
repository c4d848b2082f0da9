import type { Setup } from '@shared/engine/record';
import { canAt, distinctMoves, inHouse } from '@shared/games/bembel/board';
import { sideOf } from '@shared/games/bembel/rules';
import { GLASS, type BembelEvent, type BembelState, type Obligation, type Side } from '@shared/games/bembel/types';
import { nth } from '@shared/lists';
import type { Call } from '../../match/beats';
import { count, nameOf, namesOf } from '../../match/words';
import type { Ruled } from '../screens';
import { LIVERY } from './scene/livery';

const MUST: Record<Obligation, string> = {
  'clear-start': 'Must clear the start square',
  enter: 'Must bring a can out of the depot',
  strike: 'Must strike',
};

const sideName = (setup: Setup, { players, colour }: Side): string =>
  players.length === 1 ? namesOf(setup, players) : LIVERY[colour].name;

function describe(event: BembelEvent, state: BembelState, setup: Setup): Omit<Call, 'rule'> | undefined {
  const name = 'player' in event ? nameOf(setup, event.player) : '';
  switch (event.type) {
    case 'bid':
      return {
        title: `${name} rolls ${event.face}`,
        detail: `The highest roll ${event.rule === 'BE-1' ? 'starts' : 'wins'}.`,
      };
    case 'tied':
      return { title: 'A tie', detail: `${namesOf(setup, event.players)} roll for it.` };
    case 'starts':
      return { title: `${name} starts`, detail: 'That was the highest roll. A six brings a can out.' };
    case 'missed':
      return {
        title: 'No six',
        detail: event.triesLeft
          ? `With no can on the ring, ${name} has ${count(event.triesLeft, 'more try', 'more tries')}.`
          : `That was ${name}’s last try. The turn passes.`,
      };
    case 'stuck':
      return { title: 'No move fits', detail: `None of ${name}’s cans can go ${event.face}. The turn passes.` };
    case 'rolled': {
      const { moves, obligation } = event.choice;
      const choices = distinctMoves(state, sideOf(state, event.player), moves).length;
      const forced = obligation ? `${MUST[obligation]}.` : 'Only one can is able to move.';
      const free = `${obligation ? `${MUST[obligation]}: ` : ''}${choices} cans to choose from.`;
      return { title: `${name} rolls ${event.face}`, detail: choices === 1 ? forced : free };
    }
    case 'moved': {
      const { from, to, can } = event.move;
      if (typeof from !== 'number') return { title: `${name} brings a can out` };
      if (!inHouse(to) || inHouse(from)) return { title: `${name} moves ${to - from}` };
      const { ml } = canAt(state, { side: event.side, can });
      return { title: 'Safe in the house!', detail: `${name} saves ${ml} ml.` };
    }
    case 'struck': {
      const own = event.victim.side === sideOf(state, event.player);
      const owner = own ? 'Their own' : `${sideName(setup, nth(state.sides, event.victim.side))}’s`;
      const fate = event.gone ? 'is empty, and out of the game' : 'goes back to the depot, half full';
      return { title: `${name} drinks ${GLASS} ml`, detail: `Strike! ${owner} can ${fate}.`, loud: true };
    }
    case 'again':
    case 'over':
      return undefined;
  }
}

/** The last event worth a headline makes the call. */
export function call({ events, state, setup }: Ruled<BembelState, BembelEvent>): Call | undefined {
  if (events.length === 0)
    return { title: 'Who starts?', detail: 'Everyone rolls once, and the highest goes first.', rule: 'BE-1' };
  const faces = events.flatMap((event) => ('face' in event ? event.face : []));
  const calls = events.flatMap((event) => {
    const words = describe(event, state, setup);
    return words ? { ...words, faces, rule: event.rule } : [];
  });
  const last = calls.at(-1);
  if (!last || !events.some(({ type }) => type === 'again')) return last;
  return last.detail
    ? { ...last, detail: `${last.detail} Roll again.` }
    : { ...last, detail: 'A six: roll again.', rule: 'BE-7' };
}
