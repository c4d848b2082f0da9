import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { app, session } from 'electron';
import { z } from 'zod';
import { isRefusal } from '#shared/engine/game.ts';
import { answerRequests } from './bridge.ts';
import { placeBrowserData } from './browser-data.ts';
import { NOTICE_CHANNEL, ROOM_CHANNEL } from './channels.ts';
import { setUpChromium } from './chromium.ts';
import { readCommandLine, USAGE, type CommandLine } from './command-line.ts';
import { keepAwake } from './display.ts';
import { speakAsSet } from './language.ts';
import { Notices } from './notices.ts';
import { keepOffline } from './offline.ts';
import { registerScheme, servePages } from './pages.ts';
import { rankAddresses } from './phones/addresses.ts';
import { Relay } from './phones/relay.ts';
import { recoverFromCrashes } from './recovery.ts';
import { Sharing } from './sharing.ts';
import { demoStorage, diskStorage } from './storage/index.ts';
import { errorCode } from './storage/files.ts';
import { Season } from './storage/season.ts';
import { readSettings } from './storage/settings.ts';
import { Table } from './table.ts';
import { Tv } from './tv.ts';
import { bringForward, openWindow } from './window.ts';

const BUILD = join(__dirname, '..');

/** What a second launch tells the first. */
const handoverSchema = z.object({ files: z.array(z.string()) }).catch({ files: [] });

function stop(status: number, message: string): void {
  console.error(message);
  app.exit(status);
}

/** Run from source, Electron's own switches and the app's path come first. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  return process.defaultApp ? args.slice(args.findIndex((arg) => !arg.startsWith('-')) + 1) : args;
}

function openPlunk({ seed, demo, phonesAddress, files }: CommandLine, dataFolder: string): void {
  keepOffline(session.defaultSession);
  servePages(join(BUILD, 'renderer'));
  const window = openWindow(join(BUILD, 'preload', 'index.cjs'));
  const page = window.webContents;
  const tellPage = (channel: string, message: unknown): void => {
    if (!page.isDestroyed() && !page.isCrashed()) page.send(channel, message);
  };

  const notices = new Notices();
  speakAsSet(readSettings(dataFolder));
  const storage = demo ? demoStorage(dataFolder) : diskStorage(dataFolder, notices.post);
  const { matches, preferences, guests, index } = storage;
  const tv = new Tv(window, preferences);
  const table = new Table(matches, keepAwake, seed);
  const season = new Season(storage, () => table.record);
  const sharing = new Sharing(window, matches, season, notices.post);
  const relay = new Relay({
    folder: join(BUILD, 'phone'),
    addresses: () => rankAddresses(networkInterfaces(), phonesAddress),
    tell: (event) => tellPage(ROOM_CHANNEL, event),
  });
  let interrupted = false;
  recoverFromCrashes(window, {
    notices,
    leaveMatch: () => table.leave(),
    reload: () => {
      interrupted = true;
      tv.load();
    },
  });
  answerRequests(page, {
    launch: () => {
      notices.deliverTo((notice) => tellPage(NOTICE_CHANNEL, notice));
      const open = interrupted ? table.view : undefined;
      interrupted = false;
      return { settings: preferences.settings, demo, open };
    },
    saveSettings: (settings) => {
      season.saveSettings(settings);
      tv.apply(settings);
    },
    unfinished: () => matches.unfinished(),
    start: (setup) => table.start(setup),
    record: () => table.record,
    resume: (id) => table.resume(id),
    send: (intent) => table.send(intent),
    leave: () => table.leave(),
    watch: (id) => table.watch(id),
    quit: () => app.quit(),
    party: () => guests.party,
    saveParty: (party) => season.saveParty(party),
    summaries: async (night) => JSON.stringify(await index.summaries(night)),
    storedRecord: (id) => matches.record(id),
    erase: (person) => season.erase(person),
    exportMatches: (id) => sharing.exportMatches(id),
    exportText: (fileName, text) => sharing.exportText(fileName, text),
    exportPicture: (fileName) => sharing.exportPicture(fileName),
    importFile: (file) => sharing.importFile(file).then(() => guests.party),
    displays: () => tv.displays(),
    room: (command) => relay.command(command),
    showPanels: (panels) => relay.showPanels(panels),
  });

  app.on('second-instance', (_event, _argv, _folder, handover) => {
    bringForward(window);
    void sharing.importPaths(handoverSchema.parse(handover).files);
  });
  app.on('will-quit', () => {
    void relay.close();
    table.leave();
    for (const store of [preferences, guests, index]) store.flush();
  });
  tv.load();
  void sharing.importPaths(files);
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
  placeBrowserData(dataFolder);
  if (!app.requestSingleInstanceLock({ files: commandLine.files })) return stop(0, 'Plunk is already running.');

  setUpChromium();
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => openPlunk(commandLine, dataFolder));
}

main();
