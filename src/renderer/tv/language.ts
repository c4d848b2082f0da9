import { bestLanguage, type Language } from '#shared/text/index.ts';
import { changeSettings, openPage } from '../app-store.ts';
import { leaveMatch } from '../match/client.ts';

const CHANGED = 'language-changed';

/** Another language loads the page again, so the open match is left as it is saved. */
export function changeLanguage(language: Language | undefined): void {
  if ((language ?? bestLanguage(navigator.languages)) !== document.documentElement.lang) {
    sessionStorage.setItem(CHANGED, 'yes');
    leaveMatch();
  }
  changeSettings({ language });
}

/** Whoever picked the wrong language is still where it can be put right. */
export function returnToSettings(): void {
  if (sessionStorage.getItem(CHANGED)) openPage({ name: 'settings' });
  sessionStorage.removeItem(CHANGED);
}
