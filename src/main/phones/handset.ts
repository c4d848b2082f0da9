import { randomUUID } from 'node:crypto';
import type { Answer, Panel, PhonePress } from '#shared/phones/panel.ts';
import type { Phone } from '#shared/phones/room.ts';
import type { Press, TurnedAway } from '#shared/phones/wire.ts';
import { newToken } from './door.ts';
import type { Limits } from './limits.ts';
import type { Line } from './line.ts';

/** A smaller change in a phone's delay is not worth telling. */
const DELAY_STEP_MS = 25;

function isOn({ controls, extras }: Panel, { control: id, text, swipe }: Answer): boolean {
  const control = [...controls, ...extras].find((each) => each.id === id);
  if (!control || (swipe !== undefined && control.kind !== 'swipe')) return false;
  return control.kind === 'text' ? text !== undefined && text.length <= control.longest : text === undefined;
}

/** A phone that has joined. It outlasts its sockets, and so keeps its place. */
export class Handset {
  readonly key = newToken();
  readonly phone: Phone = { id: randomUUID(), connected: false, referee: false, delayMs: 0 };
  private line?: Line;
  private panel?: Panel;
  private pressed = 0;
  private readonly limits: Limits;
  private readonly changed: () => void;
  private readonly pass: (press: PhonePress) => void;

  constructor(limits: Limits, changed: () => void, pass: (press: PhonePress) => void) {
    this.limits = limits;
    this.changed = changed;
    this.pass = pass;
  }

  connect(line: Line): void {
    const old = this.line;
    this.line = line;
    old?.turnAway('replaced');
    this.phone.connected = true;
    line.handTo({
      pressed: (press, lagMs) => this.press(press, lagMs),
      measured: (delayMs) => this.measure(delayMs),
      lost: () => {
        if (this.line !== line) return;
        this.line = undefined;
        this.phone.connected = false;
        this.changed();
      },
    });
    line.send({ type: 'welcome', key: this.key, pressed: this.pressed });
    if (this.panel) this.show(this.panel);
    this.changed();
  }

  show(panel: Panel): void {
    this.panel = panel;
    this.line?.send({ type: 'panel', panel });
  }

  turnAway(why: TurnedAway): void {
    this.line?.turnAway(why);
  }

  private press({ number, answer }: Press, lagMs: number): void {
    // Even one that does not count, or the phone would go on sending it.
    this.line?.send({ type: 'got', number });
    if (number <= this.pressed) return;
    this.pressed = number;
    if (lagMs > this.limits.oldestPressMs || !this.panel || !isOn(this.panel, answer)) return;
    this.pass({ ...answer, phone: this.phone.id, lagMs });
  }

  private measure(measuredMs: number): void {
    const delayMs = Math.min(Math.round(measuredMs), this.limits.oldestPressMs);
    if (Math.abs(delayMs - this.phone.delayMs) < DELAY_STEP_MS) return;
    this.phone.delayMs = delayMs;
    this.changed();
  }
}
