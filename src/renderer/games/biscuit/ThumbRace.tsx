import { seated } from '#shared/games/biscuit/circle.ts';
import { reactionSeconds, slowest } from '#shared/games/biscuit/thumbs.ts';
import { botLevel } from '#shared/match/seats.ts';
import { seeded } from '#shared/random.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { sticks } from '../../input/controllers.ts';
import { useMouseOnTable } from '../../input/mouse.ts';
import { isDirection, usePresses, type Command, type Press } from '../../input/presses.ts';
import { holderOf } from '../../input/seating.ts';
import { Key } from '../../ui/Key.tsx';
import { answer, type BiscuitView } from './match.ts';
import { raise, useThumbs, type Racers } from './race.ts';

const TIMEOUT_MS = 4000;
/** Time to see the last thumb come up, and for a second jab at the key to do no harm. */
const LINGER_MS = 700;
const NOT_A_THUMB = new Set<Command | undefined>(['release', 'back', 'menu', 'undo', 'redo', 'why']);

/** BI-7. It is mounted as the dice come to rest, so no earlier press reaches it. */
export function ThumbRace({ view, racers: { all, people, held } }: { view: BiscuitView; racers: Racers }): ReactNode {
  const { id, state, setup } = view;
  // A direction that is held down repeats, which is no new press.
  const [start] = useState(() => ({ at: performance.now(), leaning: [...sticks.values()].some(({ x, y }) => x || y) }));
  const allUp = useThumbs((up) => all.every((player) => up.some((thumb) => thumb.player === player)));

  function hear({ command, controller }: Press): boolean {
    if (NOT_A_THUMB.has(command)) return false;
    const player = held.size === 0 ? people[0] : controller && holderOf(controller);
    if (player !== undefined && !(start.leaning && isDirection(command)))
      raise(player, (performance.now() - start.at) / 1000);
    return true;
  }
  usePresses(hear);
  useMouseOnTable(hear);

  const finish = useEffectEvent(() => {
    const up = useThumbs.getState();
    const thumbs = all.map((player) => up.find((thumb) => thumb.player === player) ?? { player, seconds: Infinity });
    answer(view, { type: 'last', player: slowest(thumbs, seeded(id, 'lot', state.story.rolls)) });
  });

  useEffect(() => {
    const timers = seated(state).flatMap((player) => {
      const level = botLevel(setup.players[player]);
      const seconds = level && reactionSeconds(level, seeded(id, 'thumb', state.story.rolls, player));
      return seconds ? window.setTimeout(raise, seconds * 1000, player, seconds) : [];
    });
    return () => {
      timers.forEach(clearTimeout);
      useThumbs.setState([], true);
    };
  }, [id, state, setup]);

  useEffect(() => {
    const timer = setTimeout(() => finish(), allUp ? LINGER_MS : TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [allUp]);

  if (people.length === 0) return t('On your phones, now!');
  if (held.size > 0) return t('Press your own button, now!');
  return (
    <>
      <Key command="confirm" mouse={t('Click')} /> {t('Thumb up, now!')}
    </>
  );
}
