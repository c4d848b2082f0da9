import { expect, test, vi } from 'vitest';
import { rankAddresses } from './addresses.ts';
import { Relay } from './relay.ts';

// This computer has none of these addresses, so nothing may really listen.
vi.mock('./page.ts');
vi.mock('./server.ts', () => ({
  PhoneServer: class {
    host = '';
    listen = (ip: string) => (this.host = `${ip}:1234`);
    close = vi.fn();
  },
}));

test('the QR code holds the Wi-Fi address, though a VPN is listed first, and the host can choose another', async () => {
  const adapters = {
    tun0: [{ address: '10.8.0.2', family: 'IPv4' }],
    docker0: [{ address: '172.17.0.1', family: 'IPv4' }],
    wlan0: [{ address: '192.168.1.2', family: 'IPv4' }],
  };
  const relay = new Relay({
    host: { connectPhone: vi.fn() },
    folder: '',
    addresses: () => rankAddresses(adapters),
    tell: () => {},
  });
  await relay.command({ type: 'open' });
  expect(relay.room).toMatchObject({
    url: expect.stringMatching(/^http:\/\/192\.168\.1\.2:1234\/#/),
    addresses: expect.arrayContaining([{ ip: '10.8.0.2', adapter: 'tun0' }]),
  });
  await relay.command({ type: 'open', ip: '10.8.0.2' });
  expect(relay.room).toMatchObject({
    url: expect.stringMatching(/^http:\/\/10\.8\.0\.2:1234\/#/),
  });
});
