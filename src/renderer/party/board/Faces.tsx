import { FACES } from '#shared/engine/rules.ts';
import { sum } from '#shared/lists.ts';
import { fairness } from '#shared/party/fairness.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Pips } from '../../ui/Pips.tsx';
import { Empty } from './Empty.tsx';
import { whole } from './format.ts';
import './faces.css';

function verdict(faces: readonly number[]): string {
  const rolls = sum(faces);
  switch (fairness(faces)) {
    case 'early':
      return t('{rolls, plural, one {# roll} other {# rolls}}: too early to blame the die.', { rolls });
    case 'fair':
      return t('{rolls, number} rolls, and nothing that a fair die would not do. It’s not the die.', { rolls });
    case 'odd':
      return t('{rolls, number} rolls. A fair die is this lopsided less than once in a hundred tries.', { rolls });
  }
}

/** A histogram of the faces rolled, for whoever blames the die. */
export function Faces({ faces }: { faces: readonly number[] }): ReactNode {
  const most = Math.max(...faces);
  if (most === 0)
    return <Empty title={t('No faces yet')}>{t('Every roll whose number counts will be tallied here.')}</Empty>;
  const height = (count: number): string => `${(100 * count) / most}%`;
  return (
    <figure className="board-faces">
      <ol aria-label={t('Faces rolled')}>
        {FACES.map((face, index) => (
          <li key={face}>
            <Pips face={face} />
            <div>
              <span style={{ height: height(faces[index] ?? 0) }} />
              <hr aria-hidden style={{ bottom: height(sum(faces) / FACES.length) }} />
            </div>
            <b>{whole(faces[index])}</b>
          </li>
        ))}
      </ol>
      <figcaption>
        {verdict(faces)}
        <small>{t('The dashed line is an even share.')}</small>
      </figcaption>
    </figure>
  );
}
