import type { Bridge } from '#shared/host/bridge.ts';

declare global {
  interface Window {
    plunk: Bridge;
  }
}
