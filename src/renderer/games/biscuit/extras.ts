import { size } from '@shared/games/biscuit/log';
import { t } from '@shared/text';
import { openPage } from '../../app-store';
import { leaveSeats } from '../../input/seating';
import type { Extra } from '../../match/Extras';
import { peopleIn } from '../../match/words';
import { openDialog } from './dialog';
import type { BiscuitMatch } from './match';
import { presentSetup } from './race';

/** They follow the state on screen, so that none gives a roll away by appearing early. */
export function extras({ view, state }: BiscuitMatch): Extra[] {
  if (state.phase.awaiting === null) return [];
  const rules = size(state.rules);
  const setup = presentSetup(view);
  const callBreach = (): void => openDialog(rules === 1 ? { name: 'breach', rule: 0 } : { name: 'rules' });
  const takeSeats = (): void => {
    leaveSeats();
    openPage({ name: 'seats', setup });
  };
  const offered: (Extra | false)[] = [
    rules > 0 && { label: t('Rule broken'), key: 'special', act: callBreach },
    { label: t('Join or leave'), key: 7, act: () => openDialog({ name: 'door' }) },
    state.phase.awaiting !== 'opening' && { label: t('Nominate'), key: 8, act: () => openDialog({ name: 'nominate' }) },
    // On a pad 9 is RT, which a real table needs for a six.
    !view.real && peopleIn(setup).length > 1 && { label: t('Thumb keys'), key: 9, act: takeSeats },
    { label: t('End game'), key: 0, act: () => openDialog({ name: 'end' }) },
  ];
  return offered.filter((extra) => extra !== false);
}
