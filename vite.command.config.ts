import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { ROOT } from './scripts/paths.ts';

/** The `plunk` command, with all that it needs but Electron. Each command is a chunk, loaded when it is named. */
export default defineConfig({
  // An installed package has one build.
  define: { 'process.env.PLUNK_OUT': 'undefined' },
  ssr: { noExternal: true },
  build: {
    ssr: resolve(ROOT, 'scripts/launcher.js'),
    outDir: resolve(ROOT, 'dist'),
    target: 'node26',
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rollupOptions: {
      output: {
        entryFileNames: 'plunk.js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
