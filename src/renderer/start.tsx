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
import { startMatch } from './match/client';
import { presentViews } from './match/presenter';
import { watchDrops } from './party/share';
import { loadParty } from './party/store';
import { watchTv } from './tv';

window.plunk.onNotice(notify);
const [{ settings, demo }] = await Promise.all([window.plunk.launch(), loadParty()]);
useApp.setState({ settings, demo });
presentViews();
if (demo) await startMatch({ ...botSetup(demo), meta: { demo: true } });

watchKeyboard();
watchGamepads();
watchMouse();
watchDrops();
watchTv();
createRoot(document.querySelector('#root') ?? document.body).render(<App />);
