import { isEqual, Mutex } from 'es-toolkit';
import { refuse, type Refusal } from '#shared/engine/game.ts';
import type { Panel } from '#shared/phones/panel.ts';
import type { Address, Room, RoomCommand, RoomEvent } from '#shared/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { errorCode } from '../storage/files.ts';
import { Handsets } from './handsets.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Page } from './page.ts';
import type { PhoneServer } from './server.ts';

/** Easy to type. */
const PORT = 7777;

interface Surroundings {
  /** The phone's built page. */
  folder: string;
  addresses: () => Address[];
  tell: (event: RoomEvent) => void;
  port?: number;
  limits?: Limits;
}

/** Every key, secret and code is in here, and so is forgotten with it. */
interface OpenRoom {
  ip: string;
  reached: boolean;
  server: PhoneServer;
  handsets: Handsets;
}

/** Carries panels from the window to the phones, and presses back. It knows nothing of the games. */
export class Relay {
  private open?: OpenRoom;
  private addresses: Address[] = [];
  private told?: Room;
  private readonly oneAtATime = new Mutex();
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  async command(command: RoomCommand): Promise<Room | Refusal | undefined> {
    await this.oneAtATime.acquire();
    try {
      const refusal = command.type === 'open' ? await this.openOn(command.ip) : undefined;
      if (command.type === 'close') await this.close();
      this.change(command);
      this.tellRoom();
      return refusal ?? this.room;
    } finally {
      this.oneAtATime.release();
    }
  }

  showPanels(panels: Record<string, Panel>): void {
    for (const [phone, panel] of Object.entries(panels)) this.open?.handsets.get(phone)?.show(panel);
  }

  async close(): Promise<void> {
    const server = this.open?.server;
    this.open = undefined;
    await server?.close();
  }

  private change(command: RoomCommand): void {
    if (!this.open) return;
    const { handsets } = this.open;
    if (command.type === 'look') this.addresses = this.surroundings.addresses();
    if (command.type === 'lock') handsets.door.locked = command.locked;
    if (command.type === 'remove') handsets.remove(command.phone);
    if (command.type === 'name') handsets.update(command.phone, { person: command.person });
    if (command.type === 'referee') handsets.update(command.phone, { referee: command.referee });
  }

  /** Another address is another room, as a browser keeps its key by address. The old one stays if that fails. */
  private async openOn(wanted: string | undefined): Promise<Refusal | undefined> {
    const { folder, addresses, tell, port = PORT, limits = LIMITS } = this.surroundings;
    this.addresses = addresses();
    const ips = this.addresses.map(({ ip }) => ip);
    const ip = wanted ?? ips.find((each) => each === this.open?.ip) ?? ips[0];
    if (ip === undefined) return refuse(t('This computer is on no network that phones could join.'));
    if (!ips.includes(ip)) return refuse(t('{ip} is not one of this computer’s addresses.', { ip }));
    if (ip === this.open?.ip) return undefined;

    try {
      const handsets = new Handsets(
        limits,
        () => this.tellRoom(),
        (press) => tell({ type: 'press', press }),
      );
      // Loaded only now, since HTTP and WebSockets would slow every launch.
      const { PhoneServer } = await import('./server.ts');
      const server = new PhoneServer(new Page(folder), limits, {
        fetched: () => this.noteReached(),
        greet: (line, hello, address) => handsets.greet(line, hello, address),
      });
      await server.listen(ip, port);
      const old = this.open?.server;
      this.open = { ip, reached: false, server, handsets };
      void old?.close();
      return undefined;
    } catch (error) {
      return refuse(t('Plunk cannot let phones join on {ip} ({code}).', { ip, code: errorCode(error) }));
    }
  }

  private noteReached(): void {
    if (!this.open || this.open.reached) return;
    this.open.reached = true;
    this.tellRoom();
  }

  private get room(): Room | undefined {
    if (!this.open) return undefined;
    const { ip, reached, server, handsets } = this.open;
    const { code, secret, locked } = handsets.door;
    const { host } = server;
    const { phones } = handsets;
    const url = `http://${host}/#${secret}`;
    return { addresses: this.addresses, ip, host, code, url, locked, reached: reached || phones.length > 0, phones };
  }

  private tellRoom(): void {
    const { room } = this;
    if (isEqual(room, this.told)) return;
    this.told = room;
    this.surroundings.tell({ type: 'room', room });
  }
}
