import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// The bundler of electron.vite.config.ts keeps `import.meta.url` right for this file, but not `import.meta.dirname`.
// Bundled into the `plunk` command it lies in dist/, which is just as deep.
export const ROOT = resolve(fileURLToPath(import.meta.url), '../..');

/** `PLUNK_OUT` lets several builds of one checkout exist side by side. */
export const OUT = resolve(ROOT, process.env.PLUNK_OUT ?? 'out');

export const MAIN = join(OUT, 'main', 'index.cjs');
