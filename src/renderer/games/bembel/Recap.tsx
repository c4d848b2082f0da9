import { saved } from '#shared/games/bembel/board.ts';
import { FULL_CAN, type BembelEvent, type BembelState } from '#shared/games/bembel/types.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { namesOf } from '#shared/match/names.ts';
import type { ReactNode } from 'react';
import { useWords } from '../../ui/host.ts';
import { Cans, Emblem, tint } from './icons.tsx';
import './recap.css';
import { worth } from './words.ts';

export function Recap({ view: { state, setup } }: { view: MatchView<BembelState, BembelEvent> }): ReactNode {
  const words = useWords();
  const { t } = words;
  const ranking = state.sides.toSorted((a, b) => saved(b) - saved(a));
  return (
    <>
      <p className="lead">{t('Cider saved in the house')}</p>
      <ol className={ranking.length > 8 ? 'cider-saved crowded' : 'cider-saved'}>
        {ranking.map((side) => (
          <li key={side.players[0]} style={tint(side.colour)}>
            <Emblem colour={side.colour} />
            <span className={side.players.length > 1 ? 'group' : 'name'}>{namesOf(setup, side.players)}</span>
            <meter value={saved(side)} max={side.cans.length * FULL_CAN} aria-hidden />
            <Cans cans={side.cans} />
            <b>{worth(saved(side), words)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
