import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Controller } from './controllers.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** `release` is letting go of `confirm`. */
export type Command =
  | Direction
  | 'confirm'
  | 'release'
  | 'back'
  | 'menu'
  | 'undo'
  | 'redo'
  | 'why'
  | 'special'
  | 'replay'
  | 'pass'
  | 'name'
  | 'tables';
type Device = 'keyboard' | 'gamepad' | 'mouse';

/** One press of a key or a button, whichever device it came from. */
export interface Press {
  command?: Command;
  /** A number key, or the pad button that stands for it. */
  digit?: number;
  /** A pad's button, by its number. */
  button?: number;
  /** Absent for a key that is everybody's. */
  controller?: Controller;
}

/** Says whether it used the press. */
type Listener = (press: Press) => boolean;

/** The device that was touched last, which the hints on screen follow. */
export const useDevice = create<Device>(() => 'keyboard');

export const isDirection = (command: Command | undefined): command is Direction =>
  DIRECTIONS.some((direction) => direction === command);

type Rank = 'urgent' | 'usual' | 'fallback';

const listeners: Record<Rank, Listener[]> = { urgent: [], usual: [], fallback: [] };

const onlookers = new Set<() => void>();

/** Tells of every press, whoever uses it. */
export const onAnyPress = (onlooker: () => void): void => void onlookers.add(onlooker);

export function dispatch(device: Device, press: Press): boolean {
  useDevice.setState(device, true);
  for (const onlooker of onlookers) onlooker();
  return Object.values(listeners)
    .flat()
    .some((listener) => listener(press));
}

/** Offers each press to `listener`. Within a rank, the one mounted last hears it first. */
export function usePresses(listener: Listener, rank: Rank = 'usual'): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const mine: Listener = (press) => hear(press);
    listeners[rank] = [mine, ...listeners[rank]];
    return () => {
      listeners[rank] = listeners[rank].filter((each) => each !== mine);
    };
  }, [rank]);
}
