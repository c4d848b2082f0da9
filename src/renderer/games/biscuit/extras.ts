import { size } from '#shared/games/biscuit/log.ts';
import { t } from '#shared/text/index.ts';
import { openPage } from '../../app-store.ts';
import { leaveSeats } from '../../input/seating.ts';
import type { Extra } from '../../match/Extras.tsx';
import { peopleIn } from '../../match/words.ts';
import { openDialog } from './dialog.ts';
import type { BiscuitMatch } from './match.ts';
import { presentSetup } from './race.ts';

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
