import { nth } from '#shared/lists.ts';
import type { Person } from '#shared/party/person.ts';
import { colourOf } from '#shared/party/roster.ts';
import type { ReactNode } from 'react';

/** Paths in a 24 by 24 box: a star, a heart, a bolt, a moon, a diamond, a crown, a drop, a cross, a peak and a ring. */
const EMBLEMS = [
  'M12 3l2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7l6.3-.7z',
  'M12 20.5C2 13.5 3 5 8 5c2 0 3.2 1.2 4 2.6C12.8 6.2 14 5 16 5c5 0 6 8.5-4 15.5z',
  'M14 3 5.5 13.5H11L10 21l8.5-10.5H13z',
  'M14 3.5a8.7 8.7 0 1 0 6.5 12.5A8.5 8.5 0 0 1 14 3.5z',
  'M12 3l8 9-8 9-8-9z',
  'M4 18V7l4.5 4.5L12 5l3.5 6.5L20 7v11z',
  'M12 3c3.5 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 8.5 7.5 12 3z',
  'M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z',
  'M12 4l8.5 14h-17z',
  'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 4.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z',
];

/** A person's colour and emblem, which also tell namesakes apart. */
export function Badge({ person }: { person: Pick<Person, 'colour' | 'emblem'> }): ReactNode {
  return (
    <svg className="badge" viewBox="-2 -2 28 28" aria-hidden>
      <circle cx="12" cy="12" r="14" fill={colourOf(person)} />
      <path d={nth(EMBLEMS, person.emblem % EMBLEMS.length)} />
    </svg>
  );
}
