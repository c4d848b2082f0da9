import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { CONTENT_TYPES, POLICY } from './serving.ts';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://plunk`;

/** No segment starts with a dot and nothing is decoded, so a path cannot leave the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** Must be called before the app is ready. The code cache spares later launches from compiling the page. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, under the content security policy. */
export function servePages(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES[extname(pathname)];
    const body = type && PLAIN_PATH.test(pathname) && (await readFile(join(folder, pathname)).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } });
  });
}
