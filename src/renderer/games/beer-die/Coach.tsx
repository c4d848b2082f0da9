import type { ReactNode } from 'react';

/** What the practice table shows in place of a score. */
export function Coach(): ReactNode {
  return (
    <>
      <section className="coach team-0">
        <h3>The toss</h3>
        <ol>
          <li>Aim left and right.</li>
          <li>Up raises the arc: clear the glowing line.</li>
          <li>Hold, and let go when the needle is at the cup.</li>
        </ol>
      </section>
      <section className="coach team-1">
        <h3>The catch</h3>
        <ol>
          <li>Move your hand into the ring.</li>
          <li>Press as the ring closes.</li>
          <li>Bobbled it? Go again.</li>
        </ol>
      </section>
    </>
  );
}
