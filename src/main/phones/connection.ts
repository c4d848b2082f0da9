import { attempt } from 'es-toolkit';
import type { RawData, WebSocket } from 'ws';
import {
  fromPhoneSchema,
  type FromPhone,
  type Hello,
  type Press,
  type ToPhone,
  type TurnedAway,
} from '#shared/host/phones/wire.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';
import { PhoneClock } from './phone-clock.ts';

/** Whoever takes the connection once it has said hello. */
export interface Listener {
  pressed(press: Press, lagMs: number): void;
  measured(delayMs: number): void;
  lost(): void;
}

/** Time for the last words to arrive. */
const GOODBYE_MS = 500;

function read(data: RawData): FromPhone | undefined {
  const [, json] = attempt((): unknown => JSON.parse((data as Buffer).toString()));
  return fromPhoneSchema.safeParse(json).data;
}

/** One WebSocket. It passes on what is well-formed and in order, and drops the phone for anything else. */
export class Connection {
  /** A reloaded page has a new clock, and also a new connection. */
  private readonly clock = new PhoneClock();
  /** When each unanswered ping was sent. */
  private readonly pings = new Map<number, number>();
  private pinged = 0;
  private listener?: Listener;
  private timer: NodeJS.Timeout;
  private ended = false;
  private readonly socket: WebSocket;
  private readonly limits: Limits;
  private readonly greet: (hello: Hello) => void;

  constructor(socket: WebSocket, limits: Limits, greet: (hello: Hello) => void) {
    this.socket = socket;
    this.limits = limits;
    this.greet = greet;
    const allowance = new Allowance(limits.messages);
    this.timer = setTimeout(() => this.drop(), limits.helloMs);
    socket.on('message', (data, binary) => {
      if (this.ended) return;
      const message = allowance.take() && !binary && read(data);
      if (message) this.hear(message);
      else this.drop();
    });
    for (const frame of ['ping', 'pong']) socket.on(frame, () => allowance.take() || this.drop());
    socket.on('error', () => this.drop());
    socket.on('close', () => this.end());
  }

  /** Pings at once, so that the clock is known before any press that was waiting to be sent again. */
  handTo(listener: Listener): void {
    this.listener = listener;
    clearTimeout(this.timer);
    this.timer = setInterval(() => this.ping(), this.limits.pingMs);
    this.ping();
  }

  send(message: ToPhone): void {
    if (this.ended) return;
    if (this.socket.bufferedAmount > this.limits.unreadBytes) this.drop();
    else this.socket.send(JSON.stringify(message));
  }

  turnAway(why: TurnedAway): void {
    this.send({ type: 'turned-away', why });
    this.end();
    this.socket.close();
    setTimeout(() => this.socket.terminate(), GOODBYE_MS).unref();
  }

  private hear(message: FromPhone): void {
    const { listener, clock } = this;
    if (!listener) return message.type === 'hello' ? this.greet(message) : this.drop();
    if (message.type === 'hello') return this.drop();
    const now = performance.now();
    if (message.type === 'press') return listener.pressed(message, clock.since(message.clock, now));
    const sent = this.pings.get(message.ping);
    if (sent === undefined) return;
    for (const ping of this.pings.keys()) if (ping <= message.ping) this.pings.delete(ping);
    clock.measure(sent, message.clock, now);
    listener.measured(clock.delayMs);
  }

  /** Counts pings rather than seconds, so that a stall on our side is not held against the phone. */
  private ping(): void {
    if (this.pings.size >= this.limits.unansweredPings) return this.drop();
    this.pings.set(++this.pinged, performance.now());
    this.send({ type: 'ping', ping: this.pinged });
  }

  private drop(): void {
    this.end();
    this.socket.terminate();
  }

  private end(): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.timer);
    this.listener?.lost();
  }
}
