import type { Requests } from '#shared/bridge.ts';

export const requestChannel = (name: keyof Requests): string => `plunk:${name}`;

export const NOTICE_CHANNEL = 'plunk:notice';
export const ROOM_CHANNEL = 'plunk:room-event';
