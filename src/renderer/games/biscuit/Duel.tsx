import type { Player } from '#shared/engine/rules.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { nameOf } from '#shared/match/names.ts';
import './duel.css';
import { revealed, type BiscuitMatch } from './match.ts';

interface Duellist {
  player: Player;
  total?: number;
}

/** The rival rolls first, and so stands first. */
function duellists(match: BiscuitMatch): [Duellist, Duellist] | undefined {
  const { phase, roller } = match.state;
  if (phase.awaiting === 'rival-roll') return [{ player: phase.rival }, { player: roller }];
  if (phase.awaiting === 'challenger-roll') return [{ player: phase.rival, total: phase.toBeat }, { player: roller }];
  const duel = revealed(match).find((event) => event.type === 'duel');
  return duel && [{ player: duel.rival, total: duel.rivalTotal }, duel];
}

/** BI-6: the two totals, either side of the tray. */
export function Duel({ match }: { match: BiscuitMatch }): ReactNode {
  const pair = duellists(match);
  if (!pair) return null;
  return (
    <section className="duel" aria-label={t('Duel')}>
      {pair.map(({ player, total }) => (
        <p key={player}>
          <span className="name">{nameOf(match.view.setup, player)}</span> <b>{total ?? '?'}</b>
        </p>
      ))}
    </section>
  );
}
