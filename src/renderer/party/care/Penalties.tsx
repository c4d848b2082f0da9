import type { MatchView } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { usePresses } from '../../input/presses.ts';
import { holderOf } from '../../input/seating.ts';
import type { Extra } from '../../match/Extras.tsx';
import type { Shown } from '../../match/store.ts';
import { Key } from '../../ui/Key.tsx';
import { Badge } from '../Badge.tsx';
import { FEW, openLines, passOn, useDue, type Line } from './due.ts';
import './penalties.css';

const passLabel = ({ name }: Line): string => t('Pass: {name}', { name });

/** The same passes for the pause page, where a pad can reach them. */
export function passExtras({ view }: Shown): Extra[] {
  const due = useDue.getState();
  const lines = due?.id === view.id ? openLines(due) : [];
  return lines.map((line) => ({ label: passLabel(line), act: () => passOn(line.player) }));
}

const Few = ({ lines }: { lines: Line[] }): ReactNode =>
  lines.map((line, index) => (
    <p key={line.player}>
      {line.person && <Badge person={line.person} />}
      <bdi className="name">{line.name}</bdi>
      <strong>{line.penalty}</strong>
      <button aria-label={passLabel(line)} onClick={() => passOn(line.player)}>
        {index === 0 && <Key command="pass" />} {t('Pass')}
      </button>
    </p>
  ));

const Crowd = ({ lines }: { lines: Line[] }): ReactNode => (
  <p className="care-crowd">
    {Object.entries(groupBy(lines, ({ penalty }) => penalty)).flatMap(([penalty, group]) => [
      <strong key={penalty}>{penalty}</strong>,
      ...group.map((line) => (
        <button key={line.player} aria-label={passLabel(line)} onClick={() => passOn(line.player)}>
          {line === lines[0] && <Key command="pass" />}
          <bdi className="name">{line.name}</bdi>
        </button>
      )),
    ])}
    <span>{t('Press a name to pass')}</span>
  </p>
);

/** Just above the call, unless the result, a keypad or Biscuit's name plates are there to be pressed. */
function placeOf({ setup: { game }, real, outcome }: MatchView, lines: Line[]): string {
  if (outcome) return 'care-top';
  if (game === 'biscuit') return lines.length > FEW ? '' : 'care-on-tray';
  return real && game !== 'bembel' ? 'care-between-teams' : '';
}

/** Each person's own penalty for the latest call that cost anybody one. */
export function Penalties({ match: { view } }: { match: Shown }): ReactNode {
  const due = useDue();
  const open = due?.id === view.id && due.onScreen ? openLines(due) : [];
  // A crowd covers name plates, so it makes way when somebody is to be picked.
  const lines = open.length > FEW && view.turn && view.turn.awaiting !== 'roll' && due?.step !== view.step ? [] : open;

  usePresses(({ command, controller }) => {
    if (command !== 'pass') return false;
    const holder = controller && holderOf(controller);
    const line = lines.find(({ player }) => player === holder) ?? lines[0];
    if (line) passOn(line.player);
    return line !== undefined;
  });

  if (lines.length === 0) return null;
  return (
    <div className={`care-strip ${placeOf(view, lines)}`} role="presentation" onMouseDown={keepFocus}>
      <div role="group" aria-label={t('Penalties')} aria-live="polite">
        {lines.length > FEW ? <Crowd lines={lines} /> : <Few lines={lines} />}
      </div>
    </div>
  );
}
