import type { MatchView } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { openPage } from '../../app-store.ts';
import { showAgain } from '../../match/client.ts';
import type { Extra } from '../../match/Extras.tsx';

const REPLAY: Extra = { label: t('Replay'), key: 'replay', act: showAgain };

const DETAILS: Extra = {
  label: t('Add details'),
  key: 'special',
  act: () => openPage({ name: 'entry', index: 'last' }),
};

/** Those of a game's `own` extras that suit the table, and those that both games have. */
export function allExtras({ real, practice, canUndo, show }: MatchView, own: Extra[]): Extra[] {
  if (!real) return [...own.filter(({ team }) => team === undefined || !practice), ...(show ? [REPLAY] : [])];
  // The keypad has the keys, so a team's own calls are buttons only.
  const calls = own.flatMap((extra) => (extra.team === undefined ? [] : { ...extra, key: undefined }));
  return canUndo ? [...calls, DETAILS] : calls;
}
