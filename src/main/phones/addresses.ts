import { sortBy, uniqBy } from 'es-toolkit';
import type { Address } from '#shared/host/phones/room.ts';

/** As `os.networkInterfaces` lists them. */
export type Adapters = Record<string, { address: string; family: string }[] | undefined>;

const VIRTUAL =
  /^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|awdl|llw)|vpn|virtual|vmware|tailscale|wireguard|zerotier|nordlynx|bluetooth/i;
// macOS does not say which is which, but a laptop's en0 is its Wi-Fi.
const WIRELESS = /^(wl|en0$)|wi-?fi|wireless/i;
const WIRED = /^(en|eth)/i;

function rank({ ip, adapter }: Address): number {
  if (ip.startsWith('127.')) return 5;
  if (ip.startsWith('169.254.')) return 4;
  if (VIRTUAL.test(adapter)) return 3;
  if (WIRELESS.test(adapter)) return 0;
  return WIRED.test(adapter) ? 1 : 2;
}

/** Those that a phone is likeliest to reach come first. IPv4 only, as the rest are too long to type. */
export function rankAddresses(adapters: Adapters, only?: string): Address[] {
  const addresses = Object.entries(adapters).flatMap(([adapter, entries = []]) =>
    entries
      .filter(({ family, address }) => family === 'IPv4' && (only === undefined || address === only))
      .map(({ address }) => ({ ip: address, adapter })),
  );
  return uniqBy(sortBy(addresses, [rank]), ({ ip }) => ip);
}
