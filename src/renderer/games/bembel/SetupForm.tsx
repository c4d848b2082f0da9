import type { Setup } from '#shared/engine/record.ts';
import { MOST_PLAYERS, mostCans } from '#shared/games/bembel/setup.ts';
import type { Mode } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import { defaultName } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import type { SetupFormProps } from '../../match/screens.ts';
import { SeatRow } from '../../party/people/SeatRow.tsx';
import { ChoiceField, Counter } from '../../ui/fields.tsx';
import { Emblem, tint } from './icons.tsx';
import { addSeat, nextColour, removeSeat, toLineup, toSetup, withMode, type Lineup } from './lineup.ts';
import { LIVERY } from './scene/livery.ts';
import './setup-form.css';

export const defaultSetup: Setup = {
  game: 'bembel',
  players: [0, 1].map((player) => ({ name: defaultName(player) })),
  options: { colours: ['pur', 'schorle'] },
};

const MODES: [Mode, string][] = [
  ['classic', t('Classic')],
  ['groups', t('Groups')],
  ['each', t('Each against each')],
];

const MODE_HELP: Record<Mode, string> = {
  classic: t('Up to four players, each with a colour.'),
  groups: t('Players of one colour share its cans, in turns.'),
  each: t('Share a colour, but play your own cans.'),
};

export function SetupForm({ setup, onChange }: SetupFormProps): ReactNode {
  const lineup = toLineup(setup);
  const { mode, cans, seats, colours } = lineup;
  const change = (next: Lineup): void => onChange({ ...setup, ...toSetup(next) });
  const resize = (size: number): void => {
    if (size > seats.length) change(addSeat(lineup, { name: defaultName(seats.length) }));
    if (size < seats.length) change(removeSeat(lineup));
  };
  return (
    <>
      <ChoiceField
        label={t('Mode')}
        help={MODE_HELP[mode]}
        among={MODES}
        value={mode}
        onChange={(next) => change(withMode(lineup, next))}
      />
      <div className="row">
        <Counter label={t('Players')} min={2} max={MOST_PLAYERS} value={seats.length} onChange={resize} />
        <Counter
          label={t('Cans')}
          help={t('Fewer cans make a shorter match.')}
          min={1}
          max={mostCans(mode, colours)}
          value={cans}
          onChange={(next) => change({ ...lineup, cans: next })}
        />
      </div>
      <div className="seats">
        {seats.map((seat, player) => {
          const colour = nth(colours, player);
          return (
            <SeatRow
              key={player}
              player={player}
              seat={seat}
              onChange={(next) => change({ ...lineup, seats: seats.with(player, next) })}
            >
              <button className="colour" style={tint(colour)} onClick={() => change(nextColour(lineup, player))}>
                <Emblem colour={colour} /> {LIVERY[colour].name}
              </button>
            </SeatRow>
          );
        })}
      </div>
    </>
  );
}
