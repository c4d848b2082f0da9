import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { SOCKET_PATH, type Hello } from '#shared/host/phones/wire.ts';
import { allowanceByAddress, type Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';
import { Connection } from './connection.ts';
import type { Page } from './page.ts';

interface Visits {
  fetched(): void;
  greet(connection: Connection, hello: Hello, address: string): void;
}

const ANY_PORT = 0;

/** The port: one page and one WebSocket path, for requests that name this very address. */
export class PhoneServer {
  /** `ip:port` */
  host = '';
  private readonly http: Server;
  private readonly upgrader: WebSocketServer;
  private readonly connections = new Map<Socket, string | undefined>();
  private readonly webSockets = new Set<Connection>();
  private readonly requestsOf: (address: string) => Allowance;
  private readonly page: Page;
  private readonly limits: Limits;
  private readonly visits: Visits;

  constructor(page: Page, limits: Limits, visits: Visits) {
    this.page = page;
    this.limits = limits;
    this.visits = visits;
    this.requestsOf = allowanceByAddress(limits.requestsPerAddress);
    this.upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.messageBytes });
    this.http = createServer({
      noDelay: true,
      maxHeaderSize: limits.headerBytes,
      headersTimeout: limits.helloMs,
      requestTimeout: limits.helloMs,
      connectionsCheckingInterval: limits.pingMs,
    });
    this.http.maxConnections = limits.connections;
    // For a client that asks for the page and never reads it. `ws` lifts it from the sockets that it takes.
    this.http.timeout = 2 * limits.helloMs;
    this.http.on('connection', (socket) => this.count(socket));
    this.http.on('request', (request, response) => this.answer(request, response));
    this.http.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  /** On `port` if it is free, or else on any. */
  async listen(ip: string, port: number): Promise<void> {
    const bind = (to: number): Promise<unknown> => once(this.http.listen(to, ip), 'listening');
    await bind(port).catch(() => bind(ANY_PORT));
    // A connection that cannot be accepted must not end the party.
    this.http.on('error', (error) => console.error(error));
    this.host = `${ip}:${(this.http.address() as AddressInfo).port}`;
  }

  /** The port closes at once. The promise waits for the last socket. */
  async close(): Promise<void> {
    const closed = once(this.http.close(), 'close');
    this.http.closeAllConnections();
    for (const connection of this.webSockets) connection.turnAway('closed');
    await closed;
  }

  private count(socket: Socket): void {
    const address = socket.remoteAddress;
    const held = [...this.connections.values()].filter((each) => each === address).length;
    if (held >= this.limits.connectionsPerAddress) return void socket.destroy();
    this.connections.set(socket, address);
    socket.on('close', () => this.connections.delete(socket));
  }

  /** The status to refuse with. `Host` stops DNS rebinding, and `Origin` stops other sites' pages. */
  private objection({ headers: { host, origin }, socket }: IncomingMessage): number | undefined {
    if (!this.requestsOf(socket.remoteAddress ?? '').take()) return 429;
    return host === this.host && (origin === undefined || origin === `http://${this.host}`) ? undefined : 403;
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const status = this.objection(request);
    if (!status && this.page.serve(request, response)) this.visits.fetched();
    else response.writeHead(status ?? 404, { Connection: 'close' }).end();
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    let status = this.objection(request);
    if (request.headers.origin === undefined) status ??= 403;
    if (request.url !== SOCKET_PATH) status ??= 404;
    if (status) {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    const address = request.socket.remoteAddress ?? '';
    this.upgrader.handleUpgrade(request, socket, head, (webSocket) => {
      const connection: Connection = new Connection(webSocket, this.limits, (hello) =>
        this.visits.greet(connection, hello, address),
      );
      this.webSockets.add(connection);
      webSocket.on('close', () => this.webSockets.delete(connection));
    });
  }
}
