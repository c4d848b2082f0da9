/** @jsxImportSource preact */
import './language.ts';
import { SOCKET_PATH } from '#shared/host/phones/socket-path.ts';
import { render } from 'preact';
import { App } from './App.tsx';
import { Link } from './link.ts';
import { takeSecret } from './pass.ts';

const root = document.getElementById('root') ?? document.body;
const link: Link = new Link(`ws://${location.host}${SOCKET_PATH}`, (state) =>
  render(<App state={state} link={link} />, root),
);
const join = (): void => link.join({ secret: takeSecret() });

// Scanning the QR code again may only change the fragment of the page that is already open.
addEventListener('hashchange', join);
addEventListener('online', () => link.wake());
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) link.wake();
});
// Without a touch listener, iOS never shows a button as `:active`.
document.addEventListener('touchstart', () => undefined, { passive: true });
join();
