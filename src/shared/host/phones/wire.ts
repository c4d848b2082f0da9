import { z } from 'zod';
import { answerSchema, type Panel } from './panel.ts';

// The WebSocket's messages, each one JSON text. The phone's page imports only their types.

export { SOCKET_PATH } from './socket-path.ts';

const token = z.string().max(64);

/** `clock` is the phone's own, in milliseconds. The server works out its delay from how that drifts against its own. */
export const fromPhoneSchema = z.discriminatedUnion('type', [
  // First. A phone that has joined before has a `key`; another has the QR code's `secret`, or the typed `code`.
  z.strictObject({ type: z.literal('hello'), key: token.optional(), secret: token.optional(), code: token.optional() }),
  // `number` grows with every press for as long as the key lasts, so one that is sent twice counts once.
  z.strictObject({ type: z.literal('press'), number: z.int().min(1), clock: z.number(), answer: answerSchema }),
  z.strictObject({ type: z.literal('pong'), ping: z.number(), clock: z.number() }),
]);
export type FromPhone = z.infer<typeof fromPhoneSchema>;
export type Hello = Extract<FromPhone, { type: 'hello' }>;
export type Press = Extract<FromPhone, { type: 'press' }>;

export type TurnedAway = 'wrong-code' | 'too-many-guesses' | 'locked' | 'full' | 'removed' | 'closed' | 'replaced';

export type ToPhone =
  /** `pressed` is the highest press number that the server has had from this key. */
  | { type: 'welcome'; key: string; pressed: number }
  | { type: 'turned-away'; why: TurnedAway }
  | { type: 'panel'; panel: Panel }
  | { type: 'got'; number: number }
  | { type: 'ping'; ping: number };
