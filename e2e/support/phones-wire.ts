import { EventEmitter, once } from 'node:events';
import type { PanelAnswer, Control, Panel } from '#shared/host/phones/panel.ts';
import type { Room } from '#shared/host/phones/room.ts';
import { SOCKET_PATH } from '#shared/host/phones/socket-path.ts';
import type { FromPhone, ToPhone } from '#shared/host/phones/wire.ts';
import { WebSocket } from 'ws';

/** A phone with no page, which only speaks the protocol. It emits `panel`. */
export class WirePhone extends EventEmitter {
  panel!: Panel;
  readonly #socket: WebSocket;
  #pressed = 0;
  /** How long each of its messages takes to reach the laptop. */
  delayMs = 0;

  private constructor({ host, code }: Room) {
    super();
    this.#socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, { origin: `http://${host}` });
    this.#socket.on('open', () => this.#send({ type: 'hello', code }));
    this.#socket.on('error', (error) => this.emit('error', error));
    this.#socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToPhone;
      if (message.type === 'ping') this.#send({ type: 'pong', ping: message.ping, clock: performance.now() });
      if (message.type !== 'panel') return;
      this.panel = message.panel;
      this.emit('panel');
    });
  }

  static async join(room: Room, name: string): Promise<WirePhone> {
    const phone = new WirePhone(room);
    await once(phone, 'panel');
    phone.press({ control: phone.panel.controls.find(({ kind }) => kind === 'text')!.id, text: name });
    while (!phone.panel.holder) await once(phone, 'panel');
    return phone;
  }

  /** More than one copy is what a shaky connection would send. */
  press(answer: Omit<PanelAnswer, 'shownMs'> & { shownMs?: number }, copies = 1): void {
    const number = ++this.#pressed;
    for (let sent = 0; sent < copies; sent++) {
      this.#send({ type: 'press', number, clock: performance.now(), answer: { shownMs: 300, ...answer } });
    }
  }

  /** What it may press to play on. */
  get due(): Control | undefined {
    return this.panel.controls.find(({ kind }) => kind !== 'text');
  }

  offer(label: string | RegExp): Control | undefined {
    return [...this.panel.controls, ...this.panel.extras].find((control) => control.label.match(label));
  }

  /** Presses the control with this label, once it is on offer. */
  async tap(label: string | RegExp, answer: Partial<PanelAnswer> = {}): Promise<void> {
    while (!this.offer(label)) await once(this, 'panel', { signal: AbortSignal.timeout(20_000) });
    this.press({ control: this.offer(label)!.id, ...answer });
  }

  close(): void {
    this.#socket.close();
  }

  #send(message: FromPhone): void {
    const send = (): void => this.#socket.send(JSON.stringify(message));
    if (this.delayMs > 0) setTimeout(send, this.delayMs);
    else send();
  }
}
