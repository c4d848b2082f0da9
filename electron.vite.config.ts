import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { OUT, ROOT } from './scripts/paths';

const aliases = { alias: { '@shared': resolve(ROOT, 'src/shared') } };

/** CommonJS, because a sandboxed preload can be nothing else. Only Electron stays outside the bundle. */
const nodeSide = (name: string): object => ({
  resolve: aliases,
  build: {
    outDir: resolve(OUT, name),
    emptyOutDir: true,
    minify: true,
    externalizeDeps: false,
    rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
  },
});

export default defineConfig({
  main: nodeSide('main'),
  preload: nodeSide('preload'),
  renderer: {
    resolve: aliases,
    build: {
      outDir: resolve(OUT, 'renderer'),
      emptyOutDir: true,
      minify: true,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // Read from the local disk, where splitting gains nothing.
      chunkSizeWarningLimit: 2000,
    },
  },
});
