import { mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { rankAddresses, type Adapters } from './addresses.ts';

const adapters = (ips: Record<string, string>): Adapters =>
  mapValues(ips, (address) => [
    { address: 'fe80::1', family: 'IPv6' },
    { address, family: 'IPv4' },
  ]);

test.each([
  ['wlp3s0', 'enp0s31f6', 'docker0', 'wlan1', 'lo'],
  ['en0', 'en5', 'utun3', 'en7', 'lo0'],
  ['Wi-Fi', 'Ethernet 2', 'vEthernet (WSL)', 'WLAN 2', 'Loopback Pseudo-Interface 1'],
  ['WLAN', 'Ethernet', 'Ethernet (ProtonVPN)', 'Ethernet 3', 'Loopback'],
])('puts %s before %s, and %s, a link-local %s and %s last', (wireless, wired, virtual, linkLocal, loopback) => {
  const ranked = rankAddresses(
    adapters({
      [loopback]: '127.0.0.1',
      [linkLocal]: '169.254.3.4',
      [virtual]: '10.8.0.2',
      [wired]: '192.168.1.3',
      [wireless]: '192.168.1.2',
    }),
  );
  expect(ranked.map(({ adapter }) => adapter)).toEqual([wireless, wired, virtual, linkLocal, loopback]);
});

test('keeps to the address from the command connection, if the computer has it', () => {
  const both = adapters({ wlan0: '192.168.1.2', lo: '127.0.0.1' });
  expect(rankAddresses(both, '127.0.0.1')).toEqual([{ ip: '127.0.0.1', adapter: 'lo' }]);
  expect(rankAddresses(both, '0.0.0.0')).toEqual([]);
});
