import '@fontsource-variable/nunito';
import '@fontsource/alfa-slab-one';
import './ui/theme.css';
import { botSetup } from '@shared/match/seats';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { notify, useApp } from './app-store';
import { watchGamepads } from './input/gamepads';
import { watchKeyboard } from './input/keyboard';
import { watchMouse } from './input/mouse';
import { latestView, startMatch } from './match/client';
import { presentViews } from './match/presenter';
import { watchDrops } from './party/share';
import { loadParty } from './party/store';
import { watchPhones } from './phones';
import { watchTv } from './tv';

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
