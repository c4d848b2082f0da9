import { bembel, sideOf } from '#shared/games/bembel/rules.ts';
import { COLOURS } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { usePresses } from '../../input/presses.ts';
import { Banner } from '../../match/Banner.tsx';
import { RollPrompt } from '../../match/RollPrompt.tsx';
import { Tools } from '../../match/Tools.tsx';
import { nameOf } from '#shared/match/names.ts';
import { Key } from '../../ui/Key.tsx';
import './bembel.css';
import { useChoice, type BembelMatch, type OpenChoice } from './selection.ts';
import { ColourCard } from './ColourCard.tsx';
import { Emblem } from './icons.tsx';
import { LIVERY } from './scene/livery.ts';

function MovePrompt({ choice: { selected, select, make }, real }: { choice: OpenChoice; real: boolean }): ReactNode {
  usePresses(({ command, digit }) => {
    if (command === 'left' || command === 'up') select(selected - 1);
    else if (command === 'right' || command === 'down') select(selected + 1);
    else if (command === 'confirm') make(selected);
    // At a real table a number goes to the keypad, where it counts even if the screen lags.
    else if (digit && !real) make(digit - 1);
    else return false;
    return true;
  });
  return (
    <>
      <Key command="choose" mouse={t('Click')} /> {t('Pick a can')} <Key command="confirm" />
    </>
  );
}

export function Hud({ match }: { match: BembelMatch }): ReactNode {
  const { state, view } = match;
  const choice = useChoice(match);
  const turn = bembel.turn(state)?.player ?? 0;
  const { colour } = nth(state.sides, sideOf(state, turn));
  const name = (
    <>
      <Emblem colour={colour} /> {nameOf(view.setup, turn)}
    </>
  );
  return (
    <div className="bembel">
      {COLOURS.map((each) => (
        <ColourCard key={each} colour={each} state={state} setup={view.setup} turn={turn} />
      ))}
      <Tools match={match} />
      <Banner match={match} name={name} colour={LIVERY[colour].colour}>
        {choice ? <MovePrompt choice={choice} real={view.real} /> : <RollPrompt match={match} />}
      </Banner>
    </div>
  );
}
