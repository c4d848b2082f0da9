import type { Player } from '@shared/engine/game';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { labelsOf } from '../../input/controllers';
import { useControllers } from '../../input/seating';
import { peopleKey } from '../../match/words';
import { phoneOf } from '../../phones/holders';
import { Key } from '../../ui/Key';
import { isSolo, type BeerDieView } from './match';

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
