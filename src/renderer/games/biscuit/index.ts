import { seated } from '@shared/games/biscuit/circle';
import type { BiscuitEvent, BiscuitState } from '@shared/games/biscuit/types';
import { nth } from '@shared/lists';
import type { Trajectory } from '@shared/physics/trajectory';
import { lazy } from 'react';
import type { GameScreens } from '../screens';
import { beats } from './beats';
import { call } from './calls';
import { extras } from './extras';
import { Hud } from './Hud';
import type { Motion } from './match';
import { joinOffers, offers } from './phone';
import { Recap } from './Recap';
import { forms, keypad } from './referee';
import { defaultSetup, SetupForm } from './SetupForm';

const Place = lazy(async () => ({ default: (await import('./Place')).Place }));

export const biscuitScreens: GameScreens<BiscuitState, BiscuitEvent, Trajectory[], Motion> = {
  defaultSetup,
  SetupForm,
  Place,
  Hud,
  extras,
  Recap,
  beats,
  call,
  rematch: ({ setup, state }) => ({ ...setup, players: seated(state).map((player) => nth(setup.players, player)) }),
  offers,
  joinOffers,
  keypad,
  forms,
  swapsDice: true,
};
