import type { Motion } from '#shared/games/bembel/beats.ts';
import { COLOURS, type Board, type Move } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { memo, type ReactNode } from 'react';
import { drawRolledDie } from '../../../scene/die.ts';
import { Lamp } from '../../../scene/Lamp.tsx';
import { Meshes } from '../../../scene/Meshes.tsx';
import { Scenery } from '../../../scene/Scenery.tsx';
import { drawCans } from './cans.ts';
import { Clutter } from './Clutter.tsx';
import { drawGlass } from './glass.ts';
import { BOARD_SIZE, SHOT } from './layout.ts';
import { Limelight, MoveMarks } from './Marks.tsx';
import { BOARD_THICKNESS, PrintedBoard } from './PrintedBoard.tsx';
import { TavernTable } from './TavernTable.tsx';

interface TavernProps {
  /** During a hop, and the pour that follows it, the position before the move. */
  board: Board;
  motion?: Motion;
  /** From 0 to 1 through the motion. It is read every frame. */
  progress: () => number;
  /** The die lies at its last pose unless it is being rolled. */
  die?: Trajectory;
  /** The side to play. */
  turn?: number;
  choice?: { side: number; moves: Move[]; selected: number };
  onSelect?: (index: number) => void;
  onMove?: (index: number) => void;
}

/** Where the die waits for the first roll. */
const UNTHROWN = Float32Array.of(3.2, 0.5, 2.2, 0, Math.sin(0.2), 0, Math.cos(0.2));

const Room = memo(function Room(): ReactNode {
  return (
    <>
      <hemisphereLight args={['#ffe9d6', '#8a6a52', 0.7]} />
      <Lamp color="#fff3e2" intensity={3.15} angle={0.5} penumbra={0.6} floor={BOARD_SIZE + 0.6} />
      <Scenery shot={SHOT}>
        <PrintedBoard />
        <group position-y={-BOARD_THICKNESS}>
          <TavernTable />
          <Clutter />
        </group>
      </Scenery>
    </>
  );
});

/** Bembel's scene: a table in a Hessian cider tavern. */
export function Tavern({ board, motion, progress, die, turn, choice, onSelect, onMove }: TavernProps): ReactNode {
  const drinker = motion?.type === 'pour' ? nth(board.sides, motion.side).colour : undefined;
  return (
    <>
      <Room />
      <Meshes draw={() => drawRolledDie(die?.dice[0] ?? UNTHROWN, motion?.type === 'roll' ? progress() : 1)} />
      <Meshes draw={() => drawCans(board, motion, progress())} />
      {COLOURS.map((colour) => (
        <Meshes key={colour} draw={() => drawGlass(colour, colour === drinker ? progress() : 0)} />
      ))}
      {turn !== undefined && <Limelight colour={nth(board.sides, turn).colour} />}
      {choice?.moves.map((move, index) => (
        <MoveMarks
          key={move.can}
          board={board}
          side={choice.side}
          move={move}
          index={index}
          selected={index === choice.selected}
          onSelect={onSelect}
          onMove={onMove}
        />
      ))}
    </>
  );
}
