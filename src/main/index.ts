import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, session } from 'electron';
import { isRefusal } from '@shared/engine/game';
import { answerRequests } from './bridge';
import { NOTICE_CHANNEL } from './channels';
import { readCommandLine, USAGE, type CommandLine } from './command-line';
import { keepAwake } from './display';
import { Notices } from './notices';
import { keepOffline } from './offline';
import { ORIGIN, registerScheme, servePages } from './pages';
import { demoStorage, diskStorage } from './storage';
import { errorCode } from './storage/files';
import { Table } from './table';
import { bringForward, openWindow, removeMenuBar } from './window';

const BUILD = join(__dirname, '..');

function stop(status: number, message: string): void {
  console.error(message);
  app.exit(status);
}

/** Run from source, Electron's own switches and the app's path come first. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  return process.defaultApp ? args.slice(args.findIndex((arg) => !arg.startsWith('-')) + 1) : args;
}

function openPlunk({ seed, demo }: CommandLine, dataFolder: string): void {
  keepOffline(session.defaultSession);
  servePages(join(BUILD, 'renderer'));
  const window = openWindow(join(BUILD, 'preload', 'index.cjs'));
  const page = window.webContents;

  const notices = new Notices();
  const { matches, preferences, guests, index } = demo
    ? demoStorage(dataFolder)
    : diskStorage(dataFolder, notices.post);
  const table = new Table(matches, keepAwake, seed);
  answerRequests(page, {
    launch: () => {
      notices.deliverTo((notice) => {
        if (!page.isDestroyed()) page.send(NOTICE_CHANNEL, notice);
      });
      return { settings: preferences.settings, demo };
    },
    saveSettings: (settings) => preferences.save(settings),
    unfinished: () => matches.unfinished(),
    start: (setup) => table.start(setup),
    record: () => table.record,
    resume: (id) => table.resume(id),
    send: (intent) => table.send(intent),
    leave: () => table.leave(),
    quit: () => app.quit(),
    party: () => guests.party,
    saveParty: (party) => guests.save(party),
    summaries: (night) => index.summaries(night),
    storedRecord: (id) => matches.record(id),
  });

  app.on('second-instance', () => bringForward(window));
  app.on('will-quit', () => {
    table.leave();
    for (const store of [preferences, guests, index]) store.flush();
  });
  void window.loadURL(`${ORIGIN}/index.html`);
}

function main(): void {
  const commandLine = readCommandLine(ownArguments());
  if (isRefusal(commandLine)) return stop(2, `${commandLine.refused}\n${USAGE}`);

  const dataFolder = commandLine.dataFolder ?? join(app.getPath('appData'), 'Plunk');
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    return stop(2, `Plunk cannot keep its data in ${dataFolder} (${errorCode(error)}).\n${USAGE}`);
  }
  app.setName('Plunk');
  app.setPath('userData', dataFolder);
  app.setPath('sessionData', join(dataFolder, 'chromium'));
  if (!app.requestSingleInstanceLock()) return stop(0, 'Plunk is already running.');

  // With no graphics card there is no WebGL without it. It is unsafe only for pages that are not one's own.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  registerScheme();
  removeMenuBar();
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => openPlunk(commandLine, dataFolder));
}

main();
