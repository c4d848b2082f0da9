import { z } from 'zod';
import type { PhonePress } from './panel.ts';

export interface Phone {
  /** Public, unlike its key. */
  id: string;
  /** False while it sleeps or has lost the network. It keeps its place. */
  connected: boolean;
  /** The roster id of its holder, once they have said who they are. */
  person?: string;
  referee: boolean;
  /** How long its presses lately take to arrive, at worst. */
  delayMs: number;
}

export interface Address {
  ip: string;
  /** The system's name for the adapter. */
  adapter: string;
}

/** The phones' side of the party. There is none until the host lets phones join. */
export interface Room {
  /** Those that the server could listen on, likeliest first, and the one that it does. */
  addresses: Address[];
  ip: string;
  /** To type: `ip:port`, and then the code. */
  host: string;
  code: string;
  /** For the QR code. It holds the secret. */
  url: string;
  locked: boolean;
  /** Whether any phone has so much as fetched the page. */
  reached: boolean;
  phones: Phone[];
}

export const roomCommandSchema = z.discriminatedUnion('type', [
  // Changes nothing, and so only asks.
  z.strictObject({ type: z.literal('look') }),
  z.strictObject({ type: z.literal('open'), ip: z.string().optional() }),
  z.strictObject({ type: z.literal('close') }),
  z.strictObject({ type: z.literal('lock'), locked: z.boolean() }),
  z.strictObject({ type: z.literal('remove'), phone: z.string() }),
  z.strictObject({ type: z.literal('name'), phone: z.string(), person: z.string().optional() }),
  z.strictObject({ type: z.literal('referee'), phone: z.string(), referee: z.boolean() }),
]);
export type RoomCommand = z.infer<typeof roomCommandSchema>;

export type RoomEvent = { type: 'room'; room: Room | undefined } | { type: 'press'; press: PhonePress };
