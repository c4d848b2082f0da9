import type { Motion } from '#shared/games/bembel/beats.ts';
import { MOST_PLAYERS } from '#shared/games/bembel/setup.ts';
import type { BembelEvent, BembelState } from '#shared/games/bembel/types.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { lazy } from 'react';
import type { GameScreens } from '../../match/screens.ts';
import { cues } from './cues.ts';
import { guide } from './guide.tsx';
import { Hud } from './Hud.tsx';
import { addSeat, toLineup, toSetup } from './lineup.ts';
import { Recap } from './Recap.tsx';
import { defaultSetup, SetupForm } from './SetupForm.tsx';

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

export const bembelScreens: GameScreens<BembelState, BembelEvent, Trajectory[], Motion> = {
  defaultSetup,
  SetupForm,
  Place,
  Hud,
  Recap,
  cues,
  guide,
  mostSeats: MOST_PLAYERS,
  withSeat: (setup, seat) => toSetup(addSeat(toLineup(setup), seat)),
  swapsDice: true,
};
