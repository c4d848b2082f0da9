import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { OUT, ROOT } from './scripts/paths.ts';

/** The page that the main process serves to phones: index.html, with its assets beside it. */
export default defineConfig({
  root: resolve(ROOT, 'src/phone'),
  oxc: { jsx: { importSource: 'preact' } },
  build: {
    outDir: resolve(OUT, 'phone'),
    emptyOutDir: true,
    assetsDir: '',
    license: { fileName: 'LICENSES.md' },
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: false,
    target: ['ios15', 'safari15', 'chrome90'],
    reportCompressedSize: false,
  },
});
