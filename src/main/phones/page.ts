import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { locale } from '#shared/text/index.ts';
import { CONTENT_TYPES, POLICY } from '../serving.ts';

const INDEX = 'index.html';

/** The phone's page. It is read once, so no request ever names a file on the disk. */
export class Page {
  private readonly files = new Map<string, { type: string; bytes: Buffer }>();
  /** By language and path. */
  private readonly gzipped = new Map<string, Buffer>();

  constructor(folder: string) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const type = CONTENT_TYPES[extname(entry.name)];
      if (!type || !entry.isFile()) continue;
      const bytes = readFileSync(join(folder, entry.name));
      this.files.set(entry.name === INDEX ? '/' : `/${entry.name}`, { type, bytes });
    }
  }

  /** False if the request is for anything else. */
  serve({ method, url = '', headers }: IncomingMessage, response: ServerResponse): boolean {
    const path = url.replace(/\?.*/, '');
    const file = this.files.get(path);
    if (!file || (method !== 'GET' && method !== 'HEAD')) return false;
    // Read for each request, as the language may change while the room is open.
    const language = locale().slice(0, 2);
    const plain = path === '/' ? Buffer.from(file.bytes.toString().replaceAll('%LANGUAGE%', language)) : file.bytes;
    const gzip = /\bgzip\b/.test(String(headers['accept-encoding']));
    const body = gzip ? this.gzipped.getOrInsertComputed(language + path, () => gzipSync(plain)) : plain;
    response.writeHead(200, {
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(gzip && { 'Content-Encoding': 'gzip' }),
      'Cache-Control': 'no-store',
      // Older Safaris do not count a WebSocket as 'self'.
      'Content-Security-Policy': `${POLICY}; connect-src ws://${headers.host}`,
      'Cross-Origin-Resource-Policy': 'same-origin',
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
      'X-Frame-Options': 'DENY',
    });
    response.end(body);
    return true;
  }
}
