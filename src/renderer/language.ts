import { bestLanguage, speak } from '#shared/text/index.ts';
import { wordingOf } from '../texts/index.ts';

// The main process names the language in the page's address, and loads the page again when it changes.
const language = bestLanguage([new URLSearchParams(location.search).get('language') ?? '']);
document.documentElement.lang = language;
speak(wordingOf(language));
