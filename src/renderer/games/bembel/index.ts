import type { BembelEvent, BembelState } from '@shared/games/bembel/types';
import type { Trajectory } from '@shared/physics/trajectory';
import { lazy } from 'react';
import type { GameScreens } from '../screens';
import { beats } from './beats';
import { call } from './calls';
import { Hud } from './Hud';
import { offers } from './phone';
import { Recap } from './Recap';
import { forms, keypad } from './referee';
import type { Motion } from './scene/Tavern';
import { defaultSetup, SetupForm } from './SetupForm';

const Place = lazy(async () => ({ default: (await import('./Place')).Place }));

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
