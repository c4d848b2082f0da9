import type { Player } from '#shared/engine/rules.ts';
import { tossId } from '#shared/games/beer-die/choices.ts';
import { PLAYERS } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, type ReactNode } from 'react';
import type { Controller } from '../../input/controllers.ts';
import { useMouseOnTable } from '../../input/mouse.ts';
import { isDirection, usePresses, type Direction, type Press } from '../../input/presses.ts';
import { choose } from '../../match/client.ts';
import { phoneOf } from '../../match/holders.ts';
import { aimNow, setAim, stopAiming, useAiming } from './aiming.ts';
import { pressedBy, type BeerDieMatch } from './match.ts';
import { OwnKeys } from './OwnKeys.tsx';
import { PowerMeter } from './PowerMeter.tsx';

const NUDGES: Record<Direction, [across: number, arc: number]> = {
  left: [-0.05, 0],
  right: [0.05, 0],
  up: [0, 0.05],
  down: [0, -0.05],
};

/** A shorter hold is a tap, which starts the swing and leaves a second tap to end it. */
const HOLD_MS = 280;

/** The part of the window over which the mouse sweeps the whole aim. */
const SWEEP = { width: 0.5, height: 0.7 };

/** Aim, hold to wind up, and let go to toss. */
export function TossPrompt({ match: { view, prompt }, tosser }: { match: BeerDieMatch; tosser: Player }): ReactNode {
  const winding = useAiming(({ windingSince }) => windingSince !== undefined);
  useEffect(() => stopAiming, []);

  function release(): void {
    const { blitz } = useAiming.getState();
    choose(prompt, tossId(tosser, blitz), { values: { aim: aimNow(view.state, tosser) } });
    stopAiming();
  }

  /** ST-2: partners toss in either order, so the one who is not up may step in. */
  function isTosser(controller: Controller | undefined, steppingIn: boolean): boolean {
    if (pressedBy(view, controller, [tosser]) !== undefined) return true;
    const tossers = PLAYERS.filter((player) => prompt?.choices.some(({ id }) => id === tossId(player)));
    const partner = steppingIn && !winding ? pressedBy(view, controller, tossers) : undefined;
    if (partner !== undefined) useAiming.setState({ tosser: partner, blitz: false });
    return false;
  }

  function hear({ command, controller }: Press): boolean {
    if (command !== 'confirm' && command !== 'release' && !isDirection(command)) return false;
    if (!isTosser(controller, command === 'confirm')) return true;
    const { windingSince } = useAiming.getState();
    if (isDirection(command)) {
      const aim = aimNow(view.state, tosser);
      const [across, arc] = NUDGES[command];
      setAim(tosser, { ...aim, across: aim.across + across, arc: aim.arc + arc });
    } else if (command === 'release') {
      if (windingSince !== undefined && performance.now() - windingSince > HOLD_MS) release();
    } else if (view.repeatsUndoneThrow || windingSince !== undefined) release();
    else useAiming.setState({ windingSince: performance.now() });
    return true;
  }

  usePresses(hear);
  useMouseOnTable(hear, ({ clientX, clientY }) => {
    if (pressedBy(view, 'mouse', [tosser]) === undefined) return;
    const across = (clientX / innerWidth - 0.5) / (SWEEP.width / 2);
    setAim(tosser, { ...aimNow(view.state, tosser), across, arc: 0.5 + (0.5 - clientY / innerHeight) / SWEEP.height });
  });

  if (!winding && phoneOf(view.setup, tosser)?.connected)
    return <OwnKeys view={view} player={tosser} act={t('Swipe')} />;
  if (view.repeatsUndoneThrow) return <OwnKeys view={view} player={tosser} act={t('The same toss again')} />;
  return (
    <>
      <OwnKeys
        view={view}
        player={tosser}
        move={winding ? undefined : t('Aim')}
        act={winding ? t('Let go!') : t('Hold')}
      />
      <PowerMeter swinging={winding} />
    </>
  );
}
