import type { Player } from '#shared/engine/rules.ts';
import { barOf, startAim, SWING_MS } from '#shared/games/beer-die/rally/aim.ts';
import type { Aim } from '#shared/games/beer-die/rally/plays.ts';
import { pitchOf, type BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import { teamOf } from '#shared/games/beer-die/teams.ts';
import { clamp } from 'es-toolkit';
import { create } from 'zustand';
import { useApp } from '../../ui/app.ts';
import { useHost } from '../../ui/host.ts';

interface Aiming {
  /** Each player's aim stays where they left it, so that they can correct it throw by throw. */
  aims: Partial<Record<Player, Aim>>;
  /** A partner who has stepped up out of turn. */
  tosser?: Player;
  blitz: boolean;
  /** When the wind-up began. */
  windingSince?: number;
}

export const useAiming = create<Aiming>(() => ({ aims: {}, blitz: false }));

useAiming.subscribe(({ windingSince }) => useApp.setState({ stirring: windingSince !== undefined }));

// Another match may have another height to beat.
useHost.subscribe(({ match }, before) => match?.id !== before.match?.id && useAiming.setState({ aims: {} }));

export function aimNow(state: BeerDieState, player: Player): Aim {
  const { aims, windingSince } = useAiming.getState();
  const start = startAim(pitchOf(state, teamOf(player)), player, barOf(state));
  const { across, arc } = aims[player] ?? start;
  if (windingSince === undefined) return { across, arc, power: start.power };
  const swing = ((performance.now() - windingSince) / SWING_MS) % 2;
  return { across, arc, power: 1 - Math.abs(1 - swing) };
}

export function setAim(player: Player, { across, arc, power }: Aim): void {
  useAiming.setState(({ aims }) => ({
    aims: { ...aims, [player]: { across: clamp(across, -1, 1), arc: clamp(arc, 0, 1), power } },
  }));
}

export const stopAiming = (): void => useAiming.setState({ tosser: undefined, blitz: false, windingSince: undefined });
