import type { Setup } from '#shared/engine/record.ts';
import { nameOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import { KEY_ZONES, labelsOf, type Controller } from '../input/controllers.ts';
import { usePresses } from '../input/presses.ts';
import { takeSeat, useControllers } from '../input/seating.ts';
import { closePage } from '../ui/app.ts';
import { Key } from '../ui/Key.tsx';
import { leaveMatch } from './client.ts';
import { peopleKey, withoutPhones } from './holders.ts';
import './seats.css';

/** A big table takes its seats a screenful at a time. */
const AT_ONCE = 8;

/** Each person in turn presses the button that will be theirs. */
export function TakeSeats({ setup, required }: { setup: Setup; required?: boolean }): ReactNode {
  const people = withoutPhones(setup);
  const key = peopleKey(setup);
  const held = useControllers(key);
  const next = people.find((player) => !held.has(player));
  const isFree = (controller: Controller): boolean => ![...held.values()].includes(controller);
  const shown = chunk(people, AT_ONCE).find((some) => some.some((player) => player === next)) ?? [];
  const back = required ? leaveMatch : closePage;

  function take(controller: Controller): void {
    if (next === undefined || !isFree(controller)) return;
    takeSeat(key, next, controller);
    if (next === people.at(-1)) closePage();
  }

  // Space is everybody's, so it takes the first keys that are free.
  const zones = (Object.keys(KEY_ZONES) as Controller[]).filter(isFree);
  usePresses(({ command, controller = zones[0] }) => {
    if (command === 'confirm' && controller) take(controller);
    if (command === 'back') back();
    return true;
  });

  return (
    <div className="veil" onPointerDown={() => take('mouse')}>
      <div role="dialog" aria-label={t('Take your seats')} className="page compact take-seats">
        <h1>{next !== undefined && t('{name}, press your button', { name: nameOf(setup, next) })}</h1>
        <ul>
          {shown.map((player) => {
            const controller = held.get(player);
            return (
              <li key={player} aria-current={player === next}>
                <b className="name">{nameOf(setup, player)}</b>
                {controller ? t('{move} and {act}', labelsOf(controller)) : '…'}
              </li>
            );
          })}
        </ul>
        <p>
          {zones.map((zone) => (
            <span key={zone}>
              <kbd>{labelsOf(zone).act}</kbd> {t('with {move}', labelsOf(zone))}
            </span>
          ))}
        </p>
        <p>
          <span>
            <kbd className="gamepad">{labelsOf('pad-0').act}</kbd> {t('on a gamepad')}
          </span>
          {isFree('mouse') && (
            <span>
              <kbd>{t('Click')}</kbd> {t('for the mouse')}
            </span>
          )}
        </p>
        <footer>
          <button onPointerDown={(event) => event.stopPropagation()} onClick={back}>
            <Key command="back" /> {required ? t('Leave') : t('Back')}
          </button>
        </footer>
      </div>
    </div>
  );
}
