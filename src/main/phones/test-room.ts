import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRefusal, refuse } from '#shared/engine/rules.ts';
import { PartyHost, type PhoneClient, type ScreenClient } from '#shared/host/party-host.ts';
import type { Panel, PanelAnswer, PhonePress } from '#shared/host/phones/panel.ts';
import type { Room, RoomCommand } from '#shared/host/phones/room.ts';
import { SOCKET_PATH, type FromPhone, type Hello, type ToPhone } from '#shared/host/phones/wire.ts';
import type { Link } from '#shared/host/venue.ts';
import { LedgerStore } from '#shared/party/ledger.ts';
import { partySchema } from '#shared/party/party.ts';
import { ENGLISH } from '#shared/text/index.ts';
import { noop, without } from 'es-toolkit';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS, type Limits } from './limits.ts';
import { Relay } from './relay.ts';

// For tests: a real relay on loopback, and phones that reach it through real sockets.

export const LOOPBACK = '127.0.0.1';

export const PANEL: Panel = {
  title: 'Your turn',
  controls: [
    { id: 'roll', label: 'Roll', kind: 'button' },
    { id: 'toss', label: 'Toss', kind: 'swipe' },
    { id: 'rule', label: 'Rule', kind: 'text', submit: 'Done', longest: 5 },
  ],
  extras: [{ id: 'queue', label: 'Queue', kind: 'button' }],
};

export const until = <T>(check: () => T): ReturnType<typeof vi.waitUntil<T>> =>
  vi.waitUntil(check, { interval: 2, timeout: 10_000 });

export class TestPhone {
  readonly heard: ToPhone[] = [];
  readonly socket: WebSocket;
  readonly closed: Promise<unknown>;
  id = '';
  key = '';
  /** Undefined while it sleeps. */
  pongAfterMs: number | undefined = 0;
  private readonly clockOffset = Math.random() * 1e9;
  private pressed = 0;

  constructor(host: string) {
    this.socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, { origin: `http://${host}` });
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('error', () => this.socket.terminate());
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToPhone;
      this.heard.push(message);
      if (message.type !== 'ping' || this.pongAfterMs === undefined) return;
      const pong: FromPhone = { type: 'pong', ping: message.ping, clock: this.clock };
      if (this.pongAfterMs) setTimeout(() => this.say(pong), this.pongAfterMs);
      else this.say(pong);
    });
  }

  get clock(): number {
    return performance.now() + this.clockOffset;
  }

  get turnedAway(): string | undefined {
    return this.heard.find((message) => message.type === 'turned-away')?.why;
  }

  get panel(): Panel | undefined {
    return this.heard.findLast((message) => message.type === 'panel')?.panel;
  }

  say(message: FromPhone): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Waits for the acknowledgement. */
  async press(answer: Partial<PanelAnswer> = {}, { number = ++this.pressed, agoMs = 0 } = {}): Promise<void> {
    const from = this.heard.length;
    this.say({ type: 'press', number, clock: this.clock - agoMs, answer: { control: 'roll', shownMs: 0, ...answer } });
    await until(() => this.heard.slice(from).some((message) => message.type === 'got' && message.number === number));
  }
}

type Host = Pick<PartyHost, 'connectPhone'>;

/** A phone as the host knows it. */
interface Guest extends Link {
  id: string;
  /** Somebody has said that it is theirs. */
  named: boolean;
  show: (panel: Panel) => void;
}

/** Stands in for the party's host: shows each phone `PANEL`, and notes whatever the relay passes on. */
class RecordingHost implements Host {
  phones: Guest[] = [];
  readonly presses: (PhonePress & { phone: string })[] = [];
  /** Every change of a link, in order. */
  readonly linkChanges: Partial<Link>[] = [];

  connectPhone(tell: (panel: Panel) => void): PhoneClient {
    let view = PANEL;
    const show = (panel: Panel): void => tell((view = panel));
    const guest: Guest = { id: randomUUID(), connected: false, delayMs: 0, named: false, show };
    const setLink = (change: Partial<Link>): void => {
      this.linkChanges.push(change);
      Object.assign(guest, change);
    };
    this.phones.push(guest);
    return {
      id: guest.id,
      get view() {
        return view;
      },
      get isIdle() {
        return !guest.connected && !guest.named;
      },
      send: (press) => this.presses.push({ ...press, phone: guest.id }),
      connect() {
        setLink({ connected: true });
        show(view);
      },
      setLink,
      leave: () => (this.phones = without(this.phones, guest)),
    };
  }
}

export class TestRoom {
  readonly rooms: (Room | undefined)[] = [];
  /** Left idle where the room is given a real host. */
  readonly host = new RecordingHost();
  readonly relay: Relay;

  constructor(limits: Partial<Limits> = {}, port = 0, host?: Host) {
    const folder = mkdtempSync(join(tmpdir(), 'plunk-phone-'));
    writeFileSync(join(folder, 'index.html'), '<html lang="%LANGUAGE%">');
    writeFileSync(join(folder, 'page.js'), 'play()');
    writeFileSync(join(folder, 'notes.txt'), 'not part of the page');
    const addresses = [{ ip: LOOPBACK, adapter: 'lo' }];
    this.relay = new Relay({
      host: host ?? this.host,
      folder,
      addresses: () => addresses,
      tell: (room) => this.rooms.push(room),
      port,
      limits: { ...LIMITS, ...limits },
    });
    onTestFinished(async () => {
      await this.relay.close();
      rmSync(folder, { recursive: true });
    });
  }

  static async open(limits?: Partial<Limits>, port?: number, host?: Host): Promise<TestRoom> {
    const room = new TestRoom(limits, port, host);
    await room.command({ type: 'open' });
    return room;
  }

  /** As the window was last told. */
  get now(): Room {
    const room = this.rooms.at(-1);
    if (!room) throw new Error('The room is closed.');
    return room;
  }

  get port(): number {
    return Number(new URL(this.now.url).port);
  }

  get secret(): string {
    return new URL(this.now.url).hash.slice(1);
  }

  async command(command: RoomCommand): Promise<void> {
    const answer = await this.relay.command(command);
    if (isRefusal(answer)) throw new Error(answer.refused);
  }

  async dial(): Promise<TestPhone> {
    const phone = new TestPhone(this.now.host);
    await once(phone.socket, 'open');
    return phone;
  }

  /** Waits to be welcomed or turned away. */
  async hello(hello: Omit<Hello, 'type'>): Promise<TestPhone> {
    const phone = await this.dial();
    phone.say({ type: 'hello', ...hello });
    await until(() => phone.heard.some(({ type }) => type === 'welcome' || type === 'turned-away'));
    phone.key = phone.heard.find((message) => message.type === 'welcome')?.key ?? '';
    return phone;
  }

  /** A new phone, once it has its first panel. */
  async join(): Promise<TestPhone> {
    const phone = await this.hello({ secret: this.secret });
    if (phone.turnedAway) throw new Error(phone.turnedAway);
    phone.id = this.host.phones.at(-1)?.id ?? '';
    await until(() => phone.panel);
    return phone;
  }
}

/** A room with a real host, which stores nothing and whose clock stands still. */
export async function hostedRoom(limits?: Partial<Limits>): Promise<{ room: TestRoom; screen: ScreenClient }> {
  const host = await PartyHost.open({
    clock: { now: () => 0, after: () => noop },
    luck: { seed: 'room', newId: randomUUID },
    store: {
      party: partySchema.parse({}),
      ledger: new LedgerStore(),
      saveParty: noop,
      saveMatch: noop,
      discardMatch: noop,
      loadMatch: () => refuse('Nothing is stored.'),
      summariesOf: () => Promise.resolve([]),
    },
    wording: () => ENGLISH,
    notify: noop,
  });
  return { room: await TestRoom.open(limits, 0, host), screen: host.connectScreen(noop) };
}
