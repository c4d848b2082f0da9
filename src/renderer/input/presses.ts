import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type Command = Direction | 'confirm' | 'back' | 'menu' | 'undo' | 'redo' | 'why';
export type Device = 'keyboard' | 'gamepad' | 'mouse';

/** One press of a key or a button, whichever device it came from. */
export interface Press {
  command?: Command;
  /** A number key. */
  digit?: number;
}

/** Says whether it used the press. */
type Listener = (press: Press) => boolean;

/** The device that was touched last, which the hints on screen follow. */
export const useDevice = create<Device>(() => 'keyboard');

export const isDirection = (command: Command | undefined): command is Direction =>
  DIRECTIONS.some((direction) => direction === command);

let listeners: Listener[] = [];

export function dispatch(device: Device, press: Press): boolean {
  useDevice.setState(device, true);
  return listeners.some((listener) => listener(press));
}

/** Offers each press to `listener`. A component hears it before its parent does. */
export function usePresses(listener: Listener): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const mine: Listener = (press) => hear(press);
    listeners = [...listeners, mine];
    return () => {
      listeners = listeners.filter((each) => each !== mine);
    };
  }, []);
}
