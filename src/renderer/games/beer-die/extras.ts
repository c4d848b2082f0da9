import { tossId } from '#shared/games/beer-die/choices.ts';
import { t } from '#shared/text/index.ts';
import { asideExtras, type AsideKeys, type Extra } from '../../match/Extras.tsx';
import { openPage } from '../../ui/app.ts';
import { send } from '../../ui/host.ts';
import { useAiming } from './aiming.ts';
import type { BeerDieMatch } from './match.ts';

const REPLAY: Extra = { label: t('Replay'), key: 'replay', act: () => send({ type: 'encore' }) };
const DETAILS: Extra = {
  label: t('Add details'),
  key: 'special',
  act: () => openPage({ name: 'entry', index: 'last' }),
};

/** Each team has the number keys on its own side of the keyboard. */
const KEYS: AsideKeys = { 'said-0': 1, 'stood-0': 2, 'said-1': 9, 'stood-1': 0, flick: 'special', spectator: 3 };

function blitzExtras({ view, prompt }: BeerDieMatch): Extra[] {
  const { blitz, tosser = view.turn?.player ?? 0 } = useAiming.getState();
  if (view.repeatsUndoneThrow || !prompt?.choices.some(({ id }) => id === tossId(tosser, true))) return [];
  return [
    { label: blitz ? t('No blitz') : t('Blitz!'), key: 'special', act: () => useAiming.setState({ blitz: !blitz }) },
  ];
}

export function extras(match: BeerDieMatch): Extra[] {
  const { real, canUndo, animation } = match.view;
  if (!real) return [...asideExtras(match, KEYS), ...blitzExtras(match), ...(animation ? [REPLAY] : [])];
  // The keypad has the keys, so a team's own calls are buttons only.
  return [...asideExtras(match, {}).filter(({ side }) => side !== undefined), ...(canUndo ? [DETAILS] : [])];
}
