import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { isRefusal } from '#shared/engine/rules.ts';
import { CHANNELS, type Requests, type WindowView } from '#shared/host/bridge.ts';
import { isBeingPlayed } from '#shared/host/screen-view.ts';
import { t } from '#shared/text/index.ts';
import { app, dialog, session, type BrowserWindow } from 'electron';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { answerRequests } from './bridge.ts';
import { placeBrowserData } from './browser-data.ts';
import { setUpChromium } from './chromium.ts';
import { readCommandLine, USAGE, type CommandLine } from './command-line.ts';
import { keepAwake } from './display.ts';
import { openHost } from './host.ts';
import { speakAsSet } from './language.ts';
import { Notices } from './notices.ts';
import { keepOffline } from './offline.ts';
import { registerScheme, servePages } from './pages.ts';
import { rankAddresses } from './phones/addresses.ts';
import { Relay } from './phones/relay.ts';
import { guardQuitting } from './quitting.ts';
import { recoverFromCrashes } from './recovery.ts';
import { backUpDaily, restore } from './restoring.ts';
import { Sharing } from './sharing.ts';
import { finishRestore } from './storage/backups/restore.ts';
import { errorCode } from './storage/files.ts';
import { demoStorage, diskStorage } from './storage/index.ts';
import { Season } from './storage/season.ts';
import { readSettings } from './storage/settings.ts';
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

async function openPlunk(
  window: BrowserWindow,
  { seed, demo, phonesAddress, files }: CommandLine,
  dataFolder: string,
  restored: boolean,
): Promise<Requests> {
  const page = window.webContents;
  const tellPage = (channel: string, message: unknown): void => {
    if (!page.isDestroyed() && !page.isCrashed()) page.send(channel, message);
  };

  const tellView = (change: Partial<WindowView>): void => tellPage(CHANNELS.view, change);
  const notices = new Notices();
  speakAsSet(readSettings(dataFolder));
  const storage = demo ? demoStorage(dataFolder) : diskStorage(dataFolder, notices.post);
  const { matches, preferences, guests, index } = storage;
  const tellSettings = (): void => tellView({ settings: preferences.settings, displays: tv.displays() });
  const opening = openHost(storage, notices.post, seed);
  const tv: Tv = new Tv(window, preferences, () => {
    void opening.then((host) => host.refresh());
    tellSettings();
  });
  // The page loads while the host opens.
  tv.load();
  const host = await opening;
  const screen = host.connectScreen((change) => {
    tellView(change);
    if ('match' in change || 'tables' in change) queueMicrotask(() => keepAwake(isBeingPlayed(screen.view)));
  });
  const season = new Season(storage, () => host.reload().then(tellSettings));
  const sharing = new Sharing(window, storage, season, notices.post);
  const relay = new Relay({
    host,
    folder: join(BUILD, 'phone'),
    addresses: () => rankAddresses(networkInterfaces(), phonesAddress),
    tell: (room) => tellView({ room }),
  });

  recoverFromCrashes(window, { notices, leaveMatch: () => screen.send({ type: 'show' }), reload: () => tv.load() });
  guardQuitting(window, storage, sharing);
  backUpDaily(season);
  if (restored) notices.post(t('The backup has been restored.'));

  const requests: Requests = {
    launch: () => {
      notices.deliverTo((notice) => tellPage(CHANNELS.notice, notice));
      return { ...screen.view, settings: preferences.settings, displays: tv.displays(), room: relay.room, demo };
    },
    send: (intent) => screen.send(intent),
    record: () => screen.record,
    changeSettings: (change) => tv.change(change),
    room: (command) => relay.command(command),
    quit: () => app.quit(),
    unfinished: () => matches.unfinished(),
    summaries: (night) => index.summaries(night),
    summariesSince: async (version) => JSON.stringify(await index.changesSince(version)),
    storedRecord: (id) => matches.record(id),
    erase: (person) => season.erase(person),
    exportMatches: (id) => sharing.exportMatches(id),
    exportText: (fileName, text) => sharing.exportText(fileName, text),
    exportPicture: (fileName) => sharing.exportPicture(fileName),
    backups: () => storage.backups.list(),
    saveBackup: () => sharing.saveBackup(),
    restore: (name) => restore({ window, storage, notify: notices.post, files }, name),
    importFile: (file) => sharing.importFile(file),
  };

  app.on('second-instance', (_event, _argv, _folder, handover) => {
    bringForward(window);
    void sharing.importPaths(handoverSchema.parse(handover).files);
  });
  app.on('will-quit', () => {
    void relay.close();
    for (const store of [matches, preferences, guests, index, storage.ledger]) store.flush();
  });
  void sharing.importPaths(files).then(() => season.tidy());
  return requests;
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

  const [failure, restored] = attempt(() => !commandLine.demo && finishRestore(dataFolder));
  if (restored === null) {
    const message = `Plunk could not finish restoring a backup in ${dataFolder} (${errorCode(failure)}). It tries again at its next start.`;
    dialog.showErrorBox('Plunk', message);
    return stop(1, message);
  }

  setUpChromium();
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => {
    keepOffline(session.defaultSession);
    servePages(join(BUILD, 'renderer'));
    const window = openWindow(join(BUILD, 'preload', 'index.cjs'));
    answerRequests(window.webContents, openPlunk(window, commandLine, dataFolder, restored));
  });
}

main();
