import type { Player } from '#shared/engine/rules.ts';
import type { BeerDieView } from '#shared/games/beer-die/beats.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { labelsOf } from '../../input/controllers.ts';
import { useControllers } from '../../input/seating.ts';
import { peopleKey, phoneOf } from '../../match/holders.ts';
import { Key } from '../../ui/Key.tsx';
import { isSolo } from './match.ts';

interface OwnKeysProps {
  view: BeerDieView;
  player: Player;
  /** What moving does, and what the button does. */
  move?: string;
  act: string;
}

/** A hint with the keys that this player has taken. */
export function OwnKeys({ view, player, move, act }: OwnKeysProps): ReactNode {
  const controller = useControllers(peopleKey(view.setup)).get(player);
  if (phoneOf(view.setup, player)?.connected) return t('On your phone: {act}', { act });
  const own = controller && !isSolo(view) ? labelsOf(controller) : undefined;
  return (
    <>
      {move && (
        <>
          {own ? <kbd>{own.move}</kbd> : <Key command="steer" mouse={t('Point')} />} {move}
        </>
      )}
      {own ? <kbd>{own.act}</kbd> : <Key command="confirm" mouse={t('Click')} />} {act}
    </>
  );
}
