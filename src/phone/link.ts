import type { PanelAnswer, Panel } from '#shared/host/phones/panel.ts';
import type { FromPhone, ToPhone, TurnedAway } from '#shared/host/phones/wire.ts';
import { storedPass, storePass, type Pass } from './pass.ts';

/** `expired` is a wrong code that nobody typed: the pass is from an earlier party. */
export type Refusal = TurnedAway | 'expired';

export type LinkState =
  { at: 'door'; why?: Refusal; canRetry: boolean } | { at: 'party'; connected: boolean; panel?: Panel };

interface Press {
  clock: number;
  answer: PanelAnswer;
  /** By the wall clock, which unlike `clock` runs on while the phone sleeps. */
  madeAt: number;
  /** Given when it is first sent, since only the server's welcome says where to count from. */
  number?: number;
}

/** The server pings several times in this long. */
const SILENCE_MS = 5000;
/** How long a socket that should be answering has to show that it is alive. */
const ANSWER_MS = 1500;
const PRESS_LIFE_MS = 3000;
const RETRY_MS = { first: 250, longest: 3000 };
const ENDS_THE_PASS: Refusal[] = ['expired', 'wrong-code', 'removed', 'closed'];

/** The phone's connection to the party: it gets in, stays in, and sees each press through. */
export class Link {
  private readonly url: string;
  private readonly show: (state: LinkState) => void;
  private pass: Pass = storedPass();
  private code?: string;
  private state: LinkState = { at: 'door', canRetry: false };
  private socket?: WebSocket;
  private welcomed = false;
  private pressed = 0;
  private unanswered: Press[] = [];
  private retryMs = RETRY_MS.first;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(url: string, show: (state: LinkState) => void) {
    this.url = url;
    this.show = show;
  }

  /** With whatever is offered, and whatever the phone already has. */
  join({ secret, code }: { secret?: string; code?: string } = {}): void {
    if (secret) this.keep({ ...this.pass, secret });
    if (secret || code) this.code = code;
    if (this.canJoin()) this.connect();
    else this.setState({ at: 'door', canRetry: false });
  }

  /** After a sleep or a change of network, a socket can look open and be dead. */
  wake(): void {
    if (this.state.at === 'party') this.connect();
  }

  press(answer: PanelAnswer, clock: number): void {
    const press = { answer, clock, madeAt: Date.now() };
    this.unanswered.push(press);
    if (!this.welcomed) return;
    this.sendPress(press);
    if (this.unanswered.length === 1) this.connectIn(ANSWER_MS);
  }

  private canJoin(): boolean {
    return Boolean(this.pass.key ?? this.pass.secret ?? this.code);
  }

  private keep(pass: Pass): void {
    this.pass = pass;
    storePass(pass);
  }

  private setState(state: LinkState): void {
    this.state = state;
    this.show(state);
  }

  /** The last panel stays up through a break, so that a short one loses nothing. */
  private setInside(connected: boolean): void {
    this.setState({ at: 'party', connected, panel: this.state.at === 'party' ? this.state.panel : undefined });
  }

  private connectIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), ms);
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    this.welcomed = false;
    socket?.close();
  }

  private connect(): void {
    this.hangUp();
    this.setInside(false);
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.connectIn(SILENCE_MS);
    socket.onopen = () =>
      this.send({ type: 'hello', ...(this.code ? { key: this.pass.key, code: this.code } : this.pass) });
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      if (socket === this.socket) this.hear(JSON.parse(data) as ToPhone);
    };
    socket.onclose = () => {
      if (socket !== this.socket) return;
      this.hangUp();
      this.setInside(false);
      this.connectIn(this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
    };
  }

  private send(message: FromPhone): void {
    this.socket?.send(JSON.stringify(message));
  }

  private sendPress(press: Press): void {
    press.number ??= ++this.pressed;
    this.send({ type: 'press', number: press.number, clock: press.clock, answer: press.answer });
  }

  private hear(message: ToPhone): void {
    this.connectIn(SILENCE_MS);
    switch (message.type) {
      case 'welcome':
        return this.enter(message.key, message.pressed);
      case 'turned-away':
        return this.leave(message.why === 'wrong-code' && !this.code ? 'expired' : message.why);
      case 'panel':
        return this.setState({ at: 'party', connected: true, panel: message.panel });
      case 'got':
        this.unanswered = this.unanswered.filter(({ number = Infinity }) => number > message.number);
        return;
      case 'ping':
        return this.send({ type: 'pong', ping: message.ping, clock: performance.now() });
    }
  }

  private enter(key: string, pressed: number): void {
    const sameSeat = key === this.pass.key;
    this.keep({ ...this.pass, key });
    this.code = undefined;
    this.welcomed = true;
    this.retryMs = RETRY_MS.first;
    this.pressed = sameSeat ? Math.max(this.pressed, pressed) : pressed;
    this.unanswered = this.unanswered.filter(
      ({ number = Infinity, madeAt }) => sameSeat && number > pressed && Date.now() - madeAt <= PRESS_LIFE_MS,
    );
    for (const press of this.unanswered) this.sendPress(press);
    this.setInside(true);
  }

  private leave(why: Refusal): void {
    this.hangUp();
    this.unanswered = [];
    if (ENDS_THE_PASS.includes(why)) {
      this.keep({});
      this.code = undefined;
    }
    this.setState({ at: 'door', why, canRetry: this.canJoin() });
  }
}
