import { refuse, type Refusal } from '#shared/engine/rules.ts';
import type { PartyHost } from '#shared/host/party-host.ts';
import type { Address, Room, RoomCommand } from '#shared/host/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { isEqual, Mutex } from 'es-toolkit';
import { errorCode } from '../storage/files.ts';
import { Handsets } from './handsets.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Page } from './page.ts';
import type { PhoneServer } from './server.ts';

/** Easy to type. */
const PORT = 7777;

interface Surroundings {
  host: Pick<PartyHost, 'connectPhone'>;
  /** The phone's built page. */
  folder: string;
  addresses: () => Address[];
  tell: (room: Room | undefined) => void;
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

/** Opens and closes the port, and connects each phone that gets in to the host. */
export class Relay {
  private open?: OpenRoom;
  private addresses: Address[] = [];
  private told?: Room;
  private readonly oneAtATime = new Mutex();
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  async command(command: RoomCommand): Promise<Refusal | undefined> {
    await this.oneAtATime.acquire();
    try {
      const refusal = command.type === 'open' ? await this.openOn(command.ip) : undefined;
      if (command.type === 'close') await this.close();
      this.change(command);
      this.tellRoom();
      return refusal;
    } finally {
      this.oneAtATime.release();
    }
  }

  async close(): Promise<void> {
    const { server, handsets } = this.open ?? {};
    this.open = undefined;
    handsets?.close();
    await server?.close();
  }

  private change(command: RoomCommand): void {
    if (!this.open) return;
    const { handsets } = this.open;
    if (command.type === 'look') this.addresses = this.surroundings.addresses();
    if (command.type === 'lock') handsets.door.locked = command.locked;
    if (command.type === 'remove') handsets.remove(command.phone);
  }

  /** Another address is another room, as a browser keeps its key by address. The old one stays if that fails. */
  private async openOn(wanted: string | undefined): Promise<Refusal | undefined> {
    const { host, folder, addresses, port = PORT, limits = LIMITS } = this.surroundings;
    this.addresses = addresses();
    const ips = this.addresses.map(({ ip }) => ip);
    const ip = wanted ?? ips.find((each) => each === this.open?.ip) ?? ips[0];
    if (ip === undefined) return refuse(t('This computer is on no network that phones could join.'));
    if (!ips.includes(ip)) return refuse(t('{ip} is not one of this computer’s addresses.', { ip }));
    if (ip === this.open?.ip) return undefined;

    try {
      const handsets = new Handsets(limits, host);
      // Loaded only now, since HTTP and WebSockets would slow every launch.
      const { PhoneServer } = await import('./server.ts');
      const server = new PhoneServer(new Page(folder), limits, {
        fetched: () => this.noteReached(),
        greet: (connection, hello, address) => {
          handsets.greet(connection, hello, address);
          // A page that was already open needs no fetch to get in.
          if (!handsets.isEmpty) this.noteReached();
        },
      });
      await server.listen(ip, port);
      void this.close();
      this.open = { ip, reached: false, server, handsets };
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

  get room(): Room | undefined {
    if (!this.open) return undefined;
    const { ip, reached, server, handsets } = this.open;
    const { code, secret, locked } = handsets.door;
    const { host } = server;

    const url = `http://${host}/#${secret}`;
    return { addresses: this.addresses, ip, host, code, url, locked, reached };
  }

  private tellRoom(): void {
    const { room } = this;
    if (isEqual(room, this.told)) return;
    this.told = room;
    this.surroundings.tell(room);
  }
}
