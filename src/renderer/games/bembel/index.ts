import type { BembelEvent, BembelState } from '#shared/games/bembel/types.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { lazy } from 'react';
import type { GameScreens } from '../screens.ts';
import { beats } from './beats.ts';
import { call } from './calls.ts';
import { Hud } from './Hud.tsx';
import { offers } from './phone.ts';
import { Recap } from './Recap.tsx';
import { forms, keypad } from './referee.ts';
import type { Motion } from './scene/Tavern.tsx';
import { defaultSetup, SetupForm } from './SetupForm.tsx';

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

export const bembelScreens: GameScreens<BembelState, BembelEvent, Trajectory[], Motion> = {
  defaultSetup,
  SetupForm,
  Place,
  Hud,
  Recap,
  beats,
  call,
  offers,
  keypad,
  forms,
  swapsDice: true,
};
