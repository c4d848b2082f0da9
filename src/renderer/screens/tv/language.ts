import { bestLanguage, type Language } from '#shared/text/index.ts';
import { openPage } from '../../ui/app.ts';
import { changeSettings } from '../../ui/host.ts';

const CHANGED = 'language-changed';

/** Another language loads the page again. */
export function changeLanguage(language: Language | undefined): void {
  if ((language ?? bestLanguage(navigator.languages)) !== document.documentElement.lang)
    sessionStorage.setItem(CHANGED, 'yes');
  changeSettings({ language });
}

/** Whoever picked the wrong language is still where it can be put right. */
export function returnToSettings(): void {
  if (sessionStorage.getItem(CHANGED)) openPage({ name: 'settings' });
  sessionStorage.removeItem(CHANGED);
}
