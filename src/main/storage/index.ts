import { refuse } from '@shared/engine/game';
import type { Notify } from '../notices';
import { MatchStore } from './matches';
import { readSettings, SettingsStore } from './settings';

export interface Storage {
  matches: Pick<MatchStore, 'save' | 'flush' | 'load' | 'unfinished'>;
  preferences: Pick<SettingsStore, 'settings' | 'save' | 'flush'>;
}

export const diskStorage = (dataFolder: string, notify: Notify): Storage => ({
  matches: new MatchStore(dataFolder, notify),
  preferences: new SettingsStore(dataFolder, notify),
});

const discard = { save: (): void => {}, flush: (): void => {} };

/** A demo follows the stored settings, and changes no file. */
export const demoStorage = (dataFolder: string): Storage => ({
  matches: { ...discard, unfinished: () => [], load: () => refuse('A demo keeps no matches.') },
  preferences: { ...discard, settings: readSettings(dataFolder) },
});
