import '@fontsource-variable/nunito';
import '@fontsource/alfa-slab-one';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { screensOf } from './games/index.ts';
import { watchGamepads } from './input/gamepads.ts';
import { watchKeyboard } from './input/keyboard.ts';
import { watchMouse } from './input/mouse.ts';
import { arrive, demoSetup, go, reportScreen } from './match/client.ts';
import { soundPlayback } from './match/sounds.ts';
import { watchDrops } from './party/share/importing.ts';
import { watchTv } from './screens/tv/index.ts';
import { notify } from './ui/app.ts';
import { ask, useHost } from './ui/host.ts';

window.plunk.onNotice(notify);
window.plunk.onView((change) => useHost.setState(change));
// Loaded first, the fonts spare the menu a layout in stand-ins, and are there when a scene paints with them.
const fonts = ['1em "Alfa Slab One"', '1em "Nunito Variable"'].map((font) => document.fonts.load(font));
await Promise.all([ask('launch').then((view) => useHost.setState(view)), ...fonts]);

reportScreen();
soundPlayback((beat, view) => screensOf(view.setup.game).cues(beat, view));
arrive();
const { demo, match } = useHost.getState();
if (demo && !match) await go({ type: 'start', setup: demoSetup(demo) });

watchKeyboard();
watchGamepads();
watchMouse();
watchDrops();
watchTv();

createRoot(document.querySelector('#root') ?? document.body).render(<App />);
