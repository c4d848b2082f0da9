import { bestLanguage, speak } from '#shared/text/index.ts';
import { catalogueOf } from '../texts/index.ts';

// The main process names the language in the page's address, and loads the page again when it changes.
const language = bestLanguage([new URLSearchParams(location.search).get('language') ?? '']);
document.documentElement.lang = language;

const CATALOGUES = { wet: catalogueOf(language), dry: catalogueOf(language, true) };
let isDry = false;

/** Switches between the usual words for penalties and neutral ones. */
export function speakDry(dry: boolean): void {
  isDry = dry;
  speak(language, CATALOGUES[dry ? 'dry' : 'wet']);
}

/** Words something neutrally, whatever the night is like. */
export function dryly<Worded>(word: () => Worded): Worded {
  const was = isDry;
  speakDry(true);
  const worded = word();
  speakDry(was);
  return worded;
}

speakDry(false);
