import type { Player } from '#shared/engine/rules.ts';
import { handPlane, keepInReach, nearestTo } from '#shared/games/beer-die/rally/hands.ts';
import { watched } from '#shared/games/beer-die/rally/pace.ts';
import type { Chance, Rally } from '#shared/games/beer-die/rally/types.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { sticks } from '../../input/controllers.ts';
import { useMouseOnTable } from '../../input/mouse.ts';
import { usePresses, type Press } from '../../input/presses.ts';
import { choose } from '../../match/client.ts';
import { handOf, hasAid, movedHands, pushHand } from './hands.ts';
import { peopleFor, pressedBy, timeShown, type BeerDieMatch } from './match.ts';
import { OwnKeys } from './OwnKeys.tsx';
import { spotUnder } from './scene/shots.ts';

const STEER_MS = 8;
const VERBS: Record<Chance['kind'], { soon: string; now: string }> = {
  catch: { soon: t('Catch'), now: t('Catch now!') },
  kick: { soon: t('Kick'), now: t('Kick now!') },
  block: { soon: t('Block'), now: t('Block now!') },
};

/** "Now!" shows this many watched seconds before the best moment, to leave time for the press. */
const NOW_LEAD = 0.12;

interface DefenceProps {
  match: BeerDieMatch;
  rally: Rally;
  chance: Chance;
  /** The people whose keys the hint shows. */
  defenders: Player[];
}

/** Move a hand, and close it in time. */
export function Defence({ match, rally, chance, defenders }: DefenceProps): ReactNode {
  const { view, prompt } = match;
  const people = peopleFor(match, rally, chance);
  const [now, setNow] = useState(false);

  const steer = useEffectEvent((seconds: number) => {
    const early = watched(rally, chance.time) - watched(rally, timeShown(match));
    setNow(early <= NOW_LEAD);
    for (const [controller, stick] of sticks) {
      const player = stick.x || stick.y ? pressedBy(view, controller, people) : undefined;
      if (player !== undefined) pushHand(rally, player, stick, seconds);
    }
  });
  useEffect(() => {
    let last = performance.now();
    const timer = setInterval(() => {
      const since = last;
      last = performance.now();
      steer((last - since) / 1000);
    }, STEER_MS);
    return () => clearInterval(timer);
  }, []);

  function hear({ command, controller }: Press): boolean {
    if (command !== 'confirm') return false;
    const player = pressedBy(view, controller, people);
    if (player === undefined) return true;
    const time = timeShown(match);
    const reach = prompt?.choices.find((choice) => choice.player === player);
    choose(prompt, reach?.id, { values: { time, hand: handOf(view, rally, player, time) } });
    return true;
  }

  usePresses(hear);
  useMouseOnTable(hear, ({ clientX, clientY }) => {
    const player = pressedBy(view, 'mouse', people);
    if (player === undefined) return;
    movedHands.set(
      player,
      keepInReach(rally.near, player, spotUnder(clientX, clientY, rally.pitch, handPlane(rally.pitch))),
    );
  });

  const verb = VERBS[chance.kind];
  return defenders.map((player) => (
    <span key={player} className="defence">
      <OwnKeys
        view={view}
        player={player}
        move={hasAid(view, player) ? undefined : t('Move')}
        act={now && nearestTo(rally.near, chance) === player ? verb.now : verb.soon}
      />
    </span>
  ));
}
