import type { Player } from '#shared/engine/rules.ts';
import { FEW, type Serving } from '#shared/host/servings.ts';
import { t } from '#shared/text/index.ts';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { keepFocus } from '../../input/mouse.ts';
import { usePresses } from '../../input/presses.ts';
import { holderOf } from '../../input/seating.ts';
import type { Extra } from '../../match/Extras.tsx';
import type { ShownMatch } from '../../match/shown.ts';
import { send } from '../../ui/host.ts';
import { Key } from '../../ui/Key.tsx';
import { Badge } from '../Badge.tsx';
import './penalties.css';

const passOn = (player: Player): void => send({ type: 'pass', player });

const passLabel = ({ name }: Serving): string => t('Pass: {name}', { name });

/** The same passes for the pause page, where a pad can reach them. */
export const passExtras = ({ round }: ShownMatch): Extra[] =>
  round?.servings.map((serving) => ({ label: passLabel(serving), act: () => passOn(serving.player) })) ?? [];

const Few = ({ servings }: { servings: Serving[] }): ReactNode =>
  servings.map((serving, index) => (
    <p key={serving.player}>
      {serving.look && <Badge person={serving.look} />}
      <bdi className="name">{serving.name}</bdi>
      <strong>{serving.penalty}</strong>
      <button aria-label={passLabel(serving)} onClick={() => passOn(serving.player)}>
        {index === 0 && <Key command="pass" />} {t('Pass')}
      </button>
    </p>
  ));

const Crowd = ({ servings }: { servings: Serving[] }): ReactNode => (
  <p className="care-crowd">
    {Object.entries(groupBy(servings, ({ penalty }) => penalty)).flatMap(([penalty, group]) => [
      <strong key={penalty}>{penalty}</strong>,
      ...group.map((serving) => (
        <button key={serving.player} aria-label={passLabel(serving)} onClick={() => passOn(serving.player)}>
          {serving === servings[0] && <Key command="pass" />}
          <bdi className="name">{serving.name}</bdi>
        </button>
      )),
    ])}
    <span>{t('Press a name to pass')}</span>
  </p>
);

interface PenaltiesProps {
  match: ShownMatch;
  /** The game's own class for where they go. Without one they are just above the call. */
  place: (isCrowd: boolean) => string | false | undefined;
}

/** Each person's own penalty for the latest call that cost anybody one. */
export function Penalties({ match: { view, round, prompt }, place }: PenaltiesProps): ReactNode {
  const open = round?.fresh ? round.servings : [];
  // A crowd covers name plates, so it makes way when somebody is to be picked.
  const servings =
    open.length > FEW && prompt?.choices.some(({ player }) => player !== undefined) && round?.step !== view.step
      ? []
      : open;

  usePresses(({ command, controller }) => {
    if (command !== 'pass') return false;
    const holder = controller && holderOf(controller);
    const serving = servings.find(({ player }) => player === holder) ?? servings[0];
    if (serving) passOn(serving.player);
    return serving !== undefined;
  });

  if (servings.length === 0) return null;
  return (
    <div
      className={`care-strip ${view.outcome ? 'care-top' : place(servings.length > FEW) || ''}`}
      role="presentation"
      onMouseDown={keepFocus}
    >
      <div role="group" aria-label={t('Penalties')} aria-live="polite">
        {servings.length > FEW ? <Crowd servings={servings} /> : <Few servings={servings} />}
      </div>
    </div>
  );
}
