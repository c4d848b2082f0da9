import type { Player } from '#shared/engine/game.ts';
import { GAMES } from '#shared/games/index.ts';
import { findPerson, type Person } from '#shared/party/party.ts';
import { shownName } from '#shared/party/roster.ts';
import { personOf } from '#shared/party/tags.ts';
import type { Panel } from '#shared/phones/panel.ts';
import type { Phone } from '#shared/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { compact } from 'es-toolkit';
import { useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { callOut } from '../match/client.ts';
import { useMatch, type Shown } from '../match/store.ts';
import { nameOf, namesOf } from '../match/words.ts';
import { colourOf } from '../party/Badge.tsx';
import { openLines, passOn, useDue } from '../party/care/due.ts';
import { useParty } from '../party/store.ts';
import { seatsOf } from './holders.ts';
import { namingOffers } from './naming.ts';
import { button, type Offer } from './offers.ts';
import { ownExtras, useWhispers } from './own.ts';
import { keyOffers, keypadNow, refereeExtras } from './remote.ts';

/** A panel whose controls know what they do. */
export interface LivePanel extends Panel {
  controls: Offer[];
  extras: Offer[];
}

/** A guest with no seat can take one that is nobody's: a bot's, or one with a stand-in name. */
function seatOffers({ view }: Shown, phone: Phone, { id, name }: Person): Offer[] {
  // The press waits for a throw in the air, and by then the seat may be taken, or the guest seated.
  const take = (player: Player) => (): void =>
    callOut(
      { type: 'act', action: { type: 'substitute', player, name, meta: { person: id } } },
      ({ setup }) => personOf(setup.players[player]) !== undefined || seatsOf(setup, phone).length > 0,
    );
  return view.setup.players.flatMap((seat, player) =>
    personOf(seat) === undefined
      ? button(
          `${view.id}/seat/${player}`,
          t('Take over from {name}', { name: nameOf(view.setup, player) }),
          take(player),
        )
      : [],
  );
}

/** From the state on screen, so that a phone gives away nothing that the TV has yet to show. */
function titleOf({ view: { setup }, state }: Shown, seat: Player | undefined): string {
  const game = GAMES[setup.game];
  const winners = game.outcome(state)?.winners;
  if (winners)
    return winners.length > 0 ? t('Won by {names}', { names: namesOf(setup, winners) }) : t('That’s the game');
  const player = game.turn(state)?.player ?? undefined;
  if (player === undefined) return t('Watch the TV');
  return player === seat ? t('Your turn') : t('{name}’s turn', { name: nameOf(setup, player) });
}

function inMatch(match: Shown, phone: Phone, person: Person): LivePanel {
  const { view, call, state } = match;
  // Not the view's outcome, or buttons would come and go while the winning die is still rolling.
  const goesOn = GAMES[view.setup.game].turn(state) !== undefined;
  const screens = screensOf(view.setup.game);
  const [seat] = seatsOf(view.setup, phone);
  const { pages } = useApp.getState();
  const paused = pages.length > 0;
  const waiting = pages[0]?.name === 'seats' ? t('Watch the TV') : t('Paused');
  // An entry that is being corrected on the TV must stay the entry that it was.
  const referees = phone.referee && !pages.some(({ name }) => name === 'entry');
  const offersFor = (player: Player | null | undefined): Offer[] =>
    paused || typeof player !== 'number' ? [] : screens.offers(match, player);

  const own = offersFor(seat);
  const keypad = referees ? keypadNow(view) : undefined;
  const refereeing = keypad
    ? keyOffers(view, keypad)
    : referees && own.length === 0
      ? offersFor(view.turn?.player)
      : [];
  const controls = refereeing.length > 0 ? refereeing : own;
  const penalty = openLines(useDue.getState()).find(({ player }) => player === seat);
  const seating = goesOn
    ? [
        ...(screens.joinOffers?.(match, person, seat) ?? []),
        ...(seat === undefined ? seatOffers(match, phone, person) : []),
      ]
    : [];
  return {
    title:
      (view.live && own.length > 0 ? t('Tap as the ring closes on the TV') : keypad?.question) ??
      (paused && !keypad ? waiting : titleOf(match, seat)),
    detail: compact([
      compact([call?.title, call?.detail]).join(' · '),
      penalty && t('For you: {penalty}', { penalty: penalty.penalty }),
    ]).join('\n'),
    turn: own[0]?.id,
    controls: controls.length > 0 ? controls : seating,
    extras: [
      ...(referees ? refereeExtras(view) : []),
      ...(penalty
        ? [button(`${view.id}/pass/${useDue.getState()?.step}`, t('Pass'), () => passOn(penalty.player))]
        : []),
      ...ownExtras(person, seat !== undefined && goesOn),
    ],
  };
}

/** Only what this phone's holder can do now. */
export function panelFor(phone: Phone): LivePanel {
  const party = useParty.getState();
  const person = findPerson(party, phone.person);
  if (!person) return { title: t('Who are you?'), controls: namingOffers(phone), extras: [] };

  const match = useMatch.getState();
  const isPlayed = match && !match.view.replay && match.view.setup.meta?.demo !== true;
  const panel = isPlayed
    ? inMatch(match, phone, person)
    : {
        title: t('You are in'),
        detail: t('Your phone wakes up when it is your turn.'),
        controls: [],
        extras: ownExtras(person, false),
      };
  const holder = { name: shownName(party, person), colour: colourOf(person) };
  return { ...panel, holder, detail: useWhispers.getState()[person.id] ?? panel.detail };
}
