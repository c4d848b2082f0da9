import type { Wording } from '#shared/text/index.ts';
import type { Guide } from '../../match/screens.ts';
import { RoundTable } from './RoundTable.tsx';

export const guide = ({ t }: Wording): Guide => ({
  fetch: [t('Two dice'), t('A table that everyone can reach'), t('A tray or a box lid to roll in'), t('A drink each')],
  steps: [
    t('Sit in a circle, 2 to 24 of you.'),
    t('Enter the names clockwise: after each player comes the one on their left.'),
    t('Whoever is first on the list starts, and the dice pass the same way round.'),
  ],
  diagram: <RoundTable />,
  shows: t('A round table from above, with the names in clockwise order'),
});
