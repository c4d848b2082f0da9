import { Vec3 } from 'cannon-es';
import { clamp } from 'es-toolkit';
import { TABLE } from './pitch.ts';
import { edges } from './units.ts';

const HALF = { width: edges(TABLE.width) / 2, length: edges(TABLE.length) / 2 };

/** A slab that never moves. It has no legs. */
export class TableTop {
  readonly height: number;
  readonly underside: number;

  constructor(metres: number) {
    this.height = edges(metres);
    this.underside = edges(metres - TABLE.thickness);
  }

  /** The slab's nearest point. */
  nearest({ x, y, z }: Vec3): Vec3 {
    return new Vec3(
      clamp(x, -HALF.width, HALF.width),
      clamp(y, this.underside, this.height),
      clamp(z, -HALF.length, HALF.length),
    );
  }

  distanceTo(point: Vec3): number {
    return this.nearest(point).distanceTo(point);
  }

  /** How far a point is in from the outline, seen from above. Negative beyond it. */
  inset({ x, z }: Vec3): number {
    return Math.min(HALF.width - Math.abs(x), HALF.length - Math.abs(z));
  }

  /** The top corner in the same quarter as a point. */
  corner({ x, z }: Vec3): Vec3 {
    return new Vec3(x < 0 ? -HALF.width : HALF.width, this.height, z < 0 ? -HALF.length : HALF.length);
  }
}
