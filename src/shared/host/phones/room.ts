import { z } from 'zod';
import type { Link } from '../venue.ts';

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
}

export const roomCommandSchema = z.discriminatedUnion('type', [
  // Lists the computer's addresses anew.
  z.strictObject({ type: z.literal('look') }),
  z.strictObject({ type: z.literal('open'), ip: z.string().optional() }),
  z.strictObject({ type: z.literal('close') }),
  z.strictObject({ type: z.literal('lock'), locked: z.boolean() }),
  z.strictObject({ type: z.literal('remove'), phone: z.string() }),
]);
export type RoomCommand = z.infer<typeof roomCommandSchema>;

/** A phone as the host's role sees it. */
export interface PhoneView extends Link {
  id: string;
  /** The roster id of its holder, once they have said who they are. */
  person?: string;
  /** The table that it referees. */
  referees?: number;
}
