import { bestLanguage, speak, wording } from '#shared/text/index.ts';
import german from '../texts/de/phone.json';

// `t` needs it, and Safari has it only from 15.4.
Object.hasOwn ??= (object, key) => Object.prototype.hasOwnProperty.call(object, key);

// The server writes the party's language into the page.
const language = bestLanguage([document.documentElement.lang]);
speak(wording(language, language === 'de' ? german : {}));
