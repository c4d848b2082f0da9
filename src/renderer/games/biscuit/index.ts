import { MOST_PLAYERS, type BiscuitEvent, type BiscuitState } from '#shared/games/biscuit/types.ts';
import type { RollMotion } from '#shared/match/tray-dice.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { lazy } from 'react';
import type { GameScreens } from '../../match/screens.ts';
import { rollCues } from '../../match/sounds.ts';
import { extras } from './extras.ts';
import { guide } from './guide.tsx';
import { Hud } from './Hud.tsx';
import { Recap } from './Recap.tsx';
import { defaultSetup, SetupForm } from './SetupForm.tsx';

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

export const biscuitScreens: GameScreens<BiscuitState, BiscuitEvent, Trajectory[], RollMotion> = {
  defaultSetup,
  SetupForm,
  Place,
  Hud,
  extras,
  Recap,
  cues: rollCues,
  guide,
  mostSeats: MOST_PLAYERS,
  penaltiesAt: (_, isCrowd) => !isCrowd && 'care-on-tray',
  swapsDice: true,
};
