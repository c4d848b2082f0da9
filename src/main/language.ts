import type { Settings } from '#shared/party/settings.ts';
import { bestLanguage, speak, type Language } from '#shared/text/index.ts';
import { app } from 'electron';
import { wordingOf } from '../texts/index.ts';

/** Has this process speak the chosen language, or else the system's. Chromium's `--lang` stands in for the system. */
export function speakAsSet(settings: Pick<Settings, 'language'>): Language {
  const language =
    settings.language ?? bestLanguage([app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()]);
  speak(wordingOf(language));
  return language;
}
