import type { Setup } from '#shared/engine/record.ts';
import { openingState } from '#shared/engine/referee.ts';
import type { BeerDieEvent, Stretch } from '#shared/games/beer-die/beats.ts';
import { practice } from '#shared/games/beer-die/practice.ts';
import type { BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import { PLAYERS } from '#shared/games/beer-die/teams.ts';
import { gameOf } from '#shared/games/index.ts';
import { defaultName } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import { lazy } from 'react';
import type { GameScreens } from '../../match/screens.ts';
import { cues } from './cues.ts';
import { DieNameInvitation } from './DieNameInvitation.tsx';
import { extras } from './extras.ts';
import { seatedGuide, standingGuide } from './guides.tsx';
import { SeatedRules, suggestLocalWords } from './house/SeatedRules.tsx';
import { StandingRules } from './house/StandingRules.tsx';
import { Hud } from './Hud.tsx';
import { Recap } from './Recap.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { localBans, SetupForm as SeatedForm } from './seated/SetupForm.tsx';
import { SetupForm as StandingForm } from './standing/SetupForm.tsx';

type Screens = GameScreens<BeerDieState, BeerDieEvent, Rally, Stretch>;

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

const BOTS = [t('Hops'), t('Barley'), t('Malt')].map((name) => ({ name, meta: { bot: 'easy' } }));

/** The two games share the yard, the toss and the catch. They differ in their options. */
function screens(
  game: string,
  own: Pick<Screens, 'SetupForm' | 'HouseRules' | 'suggestion' | 'guide'>,
  options?: Setup['options'],
): Screens {
  const defaultSetup: Setup = { game, players: [{ name: defaultName(0) }, ...BOTS], ...(options && { options }) };
  const idle = openingState(gameOf(defaultSetup).rules, defaultSetup) as BeerDieState;
  return {
    ...own,
    defaultSetup,
    mostSeats: PLAYERS.length,
    practice,
    Place: ({ match }) => <Place match={match} idle={idle} />,
    Hud: ({ match }) => (match.view.real ? <Scoreboard match={match} /> : <Hud match={match} />),
    Invitations: DieNameInvitation,
    extras,
    penaltiesAt: ({ real }) => real && 'care-between-teams',
    Recap,
    cues,
  };
}

export const seatedScreens = screens(
  'beer-die-seated',
  { SetupForm: SeatedForm, HouseRules: SeatedRules, suggestion: suggestLocalWords, guide: seatedGuide },
  localBans(),
);

export const standingScreens = screens('beer-die-standing', {
  SetupForm: StandingForm,
  HouseRules: StandingRules,
  guide: standingGuide,
});
