import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { t } from '#shared/text/index.ts';
import { version } from '../../package.json';

const MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

const onMac = (...items: Item[]): Item[] => (MAC ? items : []);

/** Every item is spelled out: Electron's ready-made menus speak only English, and would reload and open dev tools. */
function menus(toggleFullScreen: () => void): Item[] {
  const about: Item = { role: 'about', label: t('About Plunk') };
  const quit: Item = { role: 'quit', label: t('Quit Plunk'), accelerator: 'CommandOrControl+Q' };
  const appMenu: Item[] = [
    about,
    SEPARATOR,
    { role: 'services', label: t('Services') },
    SEPARATOR,
    { role: 'hide', label: t('Hide Plunk') },
    { role: 'hideOthers', label: t('Hide Others') },
    { role: 'unhide', label: t('Show All') },
    SEPARATOR,
    quit,
  ];
  // The page hears a key first, so outside a text field Ctrl+Z undoes a play and never gets here.
  const edit: Item[] = [
    { role: 'undo', label: t('Undo') },
    { role: 'redo', label: t('Redo') },
    SEPARATOR,
    { role: 'cut', label: t('Cut') },
    { role: 'copy', label: t('Copy') },
    { role: 'paste', label: t('Paste') },
    { role: 'selectAll', label: t('Select All') },
  ];
  const fullScreen: Item = MAC ? { role: 'togglefullscreen' } : { click: toggleFullScreen, accelerator: 'F11' };
  const window: Item[] = [
    { role: 'minimize', label: t('Minimise') },
    ...onMac({ role: 'zoom', label: t('Zoom') }),
    { role: 'close', label: t('Close Window') },
  ];
  return [
    MAC ? { label: app.name, submenu: appMenu } : { label: t('&File'), submenu: [quit] },
    { label: t('&Edit'), submenu: edit },
    { label: t('&View'), submenu: [{ ...fullScreen, label: t('Full screen') }] },
    { label: t('&Window'), role: 'window', submenu: window },
    { label: t('&Help'), role: 'help', submenu: [about] },
  ];
}

/** In the language being spoken. */
export function setMenu(icon: string, toggleFullScreen: () => void): void {
  app.setAboutPanelOptions({
    applicationName: 'Plunk',
    applicationVersion: version,
    copyright: t('The host and referee of a dice party. Free software under the MIT licence.'),
    iconPath: icon,
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus(toggleFullScreen)));
}
