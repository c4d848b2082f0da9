/** Position x, y, z, then quaternion x, y, z, w. The y axis points up. */
export const POSE = 7;

export type Surface = 'table' | 'wall' | 'post' | 'die';

export interface Knock {
  /** Seconds into the trajectory. */
  time: number;
  surface: Surface;
  /** From 0, a touch, to 1, the hardest that a throw can hit. */
  force: number;
}

/** A throw, simulated to its end, for playing back. */
export interface Trajectory {
  /** Seconds between poses, timed for watching rather than as in life. */
  interval: number;
  /** For each die, its poses end to end. The last is where it lies. */
  dice: Float32Array[];
  knocks: Knock[];
}

export const duration = ({ interval, dice: [poses] }: Trajectory): number =>
  poses ? (poses.length / POSE - 1) * interval : 0;
