import type { Face } from '../../engine/rules.ts';
import { nth, sum, update } from '../../lists.ts';
import { COLOURS, GLASS, HOUSE, RING } from './types.ts';
import type { Board, Can, CanId, AllowedMoves, Colour, Move, Obligation, Place, Side } from './types.ts';

export const onRing = (at: Place): at is number => typeof at === 'number' && at < RING;
export const inHouse = (at: Place): boolean => typeof at === 'number' && at >= RING;
export const circulates = ({ at }: Can): boolean => at === 'depot' || onRing(at);

/** The cider that a side has brought home, in millilitres. */
export const saved = (side: Side): number => sum(side.cans.map(({ at, ml }) => (inHouse(at) ? ml : 0)));

/** The ring square that lies `steps` from a colour's start square. */
export const square = (colour: Colour, steps: number): number =>
  (COLOURS.indexOf(colour) * (RING / COLOURS.length) + steps) % RING;

export const canAt = ({ sides }: Board, { side, can }: CanId): Can => nth(nth(sides, side).cans, can);

function occupant({ sides }: Board, ringSquare: number): CanId | undefined {
  for (const [side, { colour, cans }] of sides.entries()) {
    const can = cans.findIndex(({ at }) => onRing(at) && square(colour, at) === ringSquare);
    if (can >= 0) return { side, can };
  }
  return undefined;
}

/** BE-6: where a can ends up in its colour's house, if the roll fits. */
function houseSquare({ mode, sides }: Board, colour: Colour, from: number, to: number): number | undefined {
  let firstTaken = RING + HOUSE;
  for (const side of sides) {
    if (side.colour !== colour) continue;
    for (const { at } of side.cans) {
      if (typeof at === 'number' && at >= RING && at > from) firstTaken = Math.min(firstTaken, at);
    }
  }
  if (to >= firstTaken) return undefined;
  return mode === 'each' ? firstTaken - 1 : to;
}

function destination(board: Board, colour: Colour, from: Place, roll: Face): number | undefined {
  if (from === 'gone') return undefined;
  if (from === 'depot') return roll === 6 ? 0 : undefined;
  return from + roll < RING ? from + roll : houseSquare(board, colour, from, from + roll);
}

function possibleMoves(board: Board, side: number, roll: Face): Move[] {
  const { colour, cans } = nth(board.sides, side);
  const moves: Move[] = [];
  for (const [can, { at: from }] of cans.entries()) {
    const to = destination(board, colour, from, roll);
    if (to === undefined) continue;
    const strikes = to < RING ? occupant(board, square(colour, to)) : undefined;
    moves.push(strikes ? { can, from, to, strikes } : { can, from, to });
  }
  return moves;
}

const OBLIGATIONS: { obligation: Obligation; metBy: (move: Move) => boolean }[] = [
  { obligation: 'clear-start', metBy: ({ from }) => from === 0 },
  { obligation: 'enter', metBy: ({ from }) => from === 'depot' },
  { obligation: 'strike', metBy: ({ strikes }) => strikes !== undefined },
];

/** BE-4: the first obligation that any move meets decides which moves are allowed. */
export function allowedMoves(board: Board, side: number, roll: Face): AllowedMoves {
  const moves = possibleMoves(board, side, roll);
  const binding = OBLIGATIONS.find(({ metBy }) => moves.some(metBy));
  return binding ? { moves: moves.filter(binding.metBy), obligation: binding.obligation } : { moves };
}

/** The moves that differ: depot cans that hold the same amount are one choice. */
export function distinctMoves(board: Board, side: number, moves: Move[]): Move[] {
  const ml = ({ can }: Move): number => canAt(board, { side, can }).ml;
  return moves.filter((move) => move === moves.find((other) => other.from === move.from && ml(other) === ml(move)));
}

const changeCan = (sides: Side[], { side, can }: CanId, change: (can: Can) => Can): Side[] =>
  update(sides, side, (owner) => ({ ...owner, cans: update(owner.cans, can, change) }));

/** BE-5: a struck can loses a glassful, and goes back to its depot unless that emptied it. */
const pourOut = ({ ml }: Can): Can => ({ at: ml > GLASS ? 'depot' : 'gone', ml: ml - GLASS });

export function makeMove(sides: Side[], side: number, { can, to, strikes }: Move): Side[] {
  const moved = changeCan(sides, { side, can }, ({ ml }) => ({ at: to, ml }));
  return strikes ? changeCan(moved, strikes, pourOut) : moved;
}
