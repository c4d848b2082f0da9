import type { Session } from 'electron';
import { ORIGIN } from './pages.ts';

/** Lets a session load Plunk's own files, and reach or ask for nothing else. */
export function keepOffline(session: Session): void {
  // Switched off alone, the spellchecker would still download a dictionary for each language.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !url.startsWith(`${ORIGIN}/`) }));
  session.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
}
