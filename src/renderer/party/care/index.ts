import type { Setup } from '@shared/engine/record';
import type { MatchView } from '@shared/match/messages';
import type { Person } from '@shared/party/party';
import type { ReactNode } from 'react';
import type { Extra } from '../../match/Extras';
import type { Shown } from '../../match/store';

export const DrinkChoices = (_: { person: Person; onChange: (person: Person) => void }): ReactNode => null;
export const OwnCount = (_: { person: Person }): ReactNode => null;
export const isDryStep = (_: MatchView): boolean => false;
export const Penalties = (_: { match: Shown }): ReactNode => null;
export const passExtras = (_: Shown): Extra[] => [];
export const Forecast = (_: { setup: Setup }): ReactNode => null;
export const WaterBreak = (_: { view: MatchView }): ReactNode => null;
