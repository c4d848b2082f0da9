import type { Wording } from '#shared/text/index.ts';
import type { Guide } from '../../match/screens.ts';
import { TableDiagram } from './TableDiagram.tsx';

const cups = ({ t }: Wording): string =>
  t('Rest an elbow on your corner, arm along the edge. The cup goes beside your fist.');
const shortTable = ({ t }: Wording): string => t('On a table under 7 ft, measure only as far as your wrist.');

export function seatedGuide(words: Wording): Guide {
  const { t } = words;
  return {
    fetch: [
      t('A table: 8 ft is best, 6 ft will do'),
      t('4 chairs and one die'),
      t('4 wide cups, and a drink for each'),
      t('A towel'),
    ],
    steps: [
      t('Partners share an end. Seat 1 faces seat 3, and seat 2 faces seat 4.'),
      cups(words),
      `${shortTable(words)} ${t('The bounds then start at the cups.')}`,
    ],
    diagram: <TableDiagram seated />,
    shows: t(
      'The table from above: two seats at each end, a cup a forearm in and a fist across, and bounds at 45 degrees',
    ),
  };
}

export function standingGuide(words: Wording): Guide {
  const { t } = words;
  return {
    fetch: [
      t('An 8 ft table, under open sky'),
      t('Tape or chalk, and one die'),
      t('4 cups, and a drink for each'),
      t('A towel'),
    ],
    steps: [
      t('Mark a line across the middle.'),
      t('Partners share an end. Player 1 faces 3, and player 2 faces 4.'),
      cups(words),
      shortTable(words),
    ],
    diagram: <TableDiagram seated={false} />,
    shows: t('The table from above: two players at each end, a centre line, and a cup a forearm in and a fist across'),
  };
}
