import { peopleIn } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import { leaveSeats } from '../../input/seating.ts';
import { asideExtras, type AsideKeys, type Extra } from '../../match/Extras.tsx';
import { openPage } from '../../ui/app.ts';
import { presentSetup, type BiscuitMatch } from './match.ts';

const KEYS: AsideKeys = { broke: 'special', door: 7, nominate: 8, end: 0 };

export function extras(match: BiscuitMatch): Extra[] {
  const asides = asideExtras(match, KEYS);
  const setup = presentSetup(match.view);
  // On a pad 9 is RT, which a real table needs for a six.
  if (asides.length === 0 || match.view.real || peopleIn(setup).length < 2) return asides;
  const takeSeats = (): void => {
    leaveSeats();
    openPage({ name: 'seats', setup });
  };
  return asides.toSpliced(-1, 0, { label: t('Thumb keys'), key: 9, act: takeSeats });
}
