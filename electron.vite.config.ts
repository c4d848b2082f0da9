import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { OUT } from './scripts/paths.ts';

/** Bundled packages ask that their notices travel with them. */
const LICENSES = { fileName: 'LICENSES.md' };

/** CommonJS, because a sandboxed preload can be nothing else. Only Electron stays outside the bundle. */
const nodeSide = (name: string): object => ({
  build: {
    outDir: resolve(OUT, name),
    emptyOutDir: true,
    minify: true,
    externalizeDeps: false,
    license: LICENSES,
    rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
});

export default defineConfig({
  main: nodeSide('main'),
  preload: nodeSide('preload'),
  renderer: {
    build: {
      outDir: resolve(OUT, 'renderer'),
      emptyOutDir: true,
      minify: true,
      license: LICENSES,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rollupOptions: {
        // All that the menu needs is one file, which loads in one trip and runs in the order of its imports.
        output: { codeSplitting: { groups: [{ name: 'menu', tags: ['$initial'] }] } },
        // A library's "use client" means something only to a React server.
        onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
      },
    },
  },
});
