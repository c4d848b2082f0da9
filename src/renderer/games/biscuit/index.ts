import { seated } from '#shared/games/biscuit/circle.ts';
import type { BiscuitEvent, BiscuitState } from '#shared/games/biscuit/types.ts';
import { nth } from '#shared/lists.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { lazy } from 'react';
import type { GameScreens } from '../screens.ts';
import { beats } from './beats.ts';
import { call } from './calls.ts';
import { extras } from './extras.ts';
import { Hud } from './Hud.tsx';
import type { Motion } from './match.ts';
import { joinOffers, offers } from './phone.ts';
import { Recap } from './Recap.tsx';
import { forms, keypad } from './referee.ts';
import { defaultSetup, SetupForm } from './SetupForm.tsx';

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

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
