import '@fontsource-variable/nunito';
import '@fontsource/alfa-slab-one';
import './ui/theme.css';
import { botSetup } from '#shared/match/seats.ts';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { notify, useApp } from './app-store.ts';
import { watchGamepads } from './input/gamepads.ts';
import { watchKeyboard } from './input/keyboard.ts';
import { watchMouse } from './input/mouse.ts';
import { latestView, startMatch } from './match/client.ts';
import { presentViews } from './match/presenter.ts';
import { watchDrops } from './party/share/index.ts';
import { loadParty } from './party/store.ts';
import { watchPhones } from './phones/index.ts';
import { watchTv } from './tv/index.ts';

window.plunk.onNotice(notify);
// Loaded first, the fonts spare the menu a layout in stand-ins, and are there when a scene paints with them.
const fonts = ['1em "Alfa Slab One"', '1em "Nunito Variable"'].map((font) => document.fonts.load(font));
const [{ settings, demo, open }] = await Promise.all([window.plunk.launch(), loadParty(), ...fonts]);
useApp.setState({ settings, demo, ...(open && { place: open.setup.game }) });
presentViews();
// Of what happened before a crash, only a throw that is still in the air is shown again.
if (open) latestView.setState(open.live ? open : { ...open, happened: undefined }, true);
else if (demo) await startMatch({ ...botSetup(demo), meta: { demo: true } });

watchKeyboard();
watchGamepads();
watchMouse();
watchDrops();
watchTv();
watchPhones();
createRoot(document.querySelector('#root') ?? document.body).render(<App />);
