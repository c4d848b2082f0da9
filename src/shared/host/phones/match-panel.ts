import { compact } from 'es-toolkit';
import type { Setup } from '../../engine/record.ts';
import type { Player, Refusal } from '../../engine/rules.ts';
import { nameOf, namesOf } from '../../match/names.ts';
import { act } from '../../match/plays.ts';
import { isPrompt, takersOf, type Aside, type Choice, type Prompt } from '../../match/prompt.ts';
import { personOf } from '../../match/seats.ts';
import { findPerson, type Party } from '../../party/party.ts';
import type { Person } from '../../party/person.ts';
import type { Wording } from '../../text/index.ts';
import type { LiveMatch, OpenPrompt } from '../live-match.ts';
import type { Picks } from '../picks.ts';
import { offer, offerOf, type Offer, type OfferedPanel } from './offers.ts';

/** A list of ideas can be longer than a phone is tall. */
const MOST_BESIDE_TEXT = 5;

/** Who is looking at a match. */
export interface Viewer {
  person: Person;
  /** The last seat that they had: in Biscuit someone can leave and join again. */
  seat?: Player;
  referees: boolean;
  /** Whether they could take a seat, being in no match. */
  isFree: () => boolean;
  picks: Picks;
  /** Changes after a tap that cost nothing, so that a button for one tap comes back. */
  taps: number;
}

export function seatOf(party: Party, { players }: Setup, person: Person): Player | undefined {
  const seat = players.findLastIndex((each) => findPerson(party, personOf(each)) === person);
  return seat < 0 ? undefined : seat;
}

/** A player has their own choices. A referee also has the table's, and those of whoever is up. */
function choicesFor(live: LiveMatch, prompt: Prompt, { seat, referees }: Viewer): Choice[] {
  const { real, next } = live.view;
  if (referees && prompt.keypad) return prompt.choices;
  const own = prompt.choices.filter((choice) =>
    next === 'person' || live.view.live ? takersOf(prompt, choice).includes(seat ?? -1) : false,
  );
  if (own.length > 0 || !referees) return own;
  return prompt.choices.filter(
    (choice) => choice.input?.kind !== 'reflex' && (real || takersOf(prompt, choice).length > 0),
  );
}

/** A referee's key keeps its id for as long as it means the same, so that quick entries count one after another. */
export const keypadId = ({ view }: LiveMatch): string => `${view.id}/key`;

function promptOffers(live: LiveMatch, prompt: OpenPrompt, viewer: Viewer): Offer[] {
  const choices = choicesFor(live, prompt, viewer);
  const owner = viewer.referees && prompt.keypad && !prompt.players ? keypadId(live) : prompt.id;
  return choices.slice(0, choices[0]?.input?.kind === 'text' ? MOST_BESIDE_TEXT : undefined).map((choice) => {
    const id = `${owner}/${choice.id}${choice.input?.kind === 'reflex' ? `/${viewer.taps}` : ''}`;
    return offerOf(id, choice, (answer) => viewer.picks.choose(live, prompt.id, choice.id, answer));
  });
}

/** A guest can pull up a chair where the game allows it, or take a seat that is nobody's: a bot's, or "Player 2". */
function seatOffers(live: LiveMatch, { person, isFree }: Viewer, words: Wording): Offer[] {
  const { t } = words;
  const { id, setup } = live.view;
  const seat = { name: person.name, meta: { person: person.id } };
  const chair = live.game.newcomer?.(live.position, seat, words);
  const isTaken = (player: Player): boolean => personOf(live.view.setup.players[player]) !== undefined;
  const takeOver = (player: Player): Offer =>
    offer(`${id}/seat/${player}`, t('Take over from {name}', { name: nameOf(setup, player) }), () =>
      live.interject({
        play: act({ type: 'substitute', player, ...seat }),
        isMoot: () => isTaken(player) || !isFree(),
      }),
    );
  function pullUp({ take, waits }: Aside): Refusal | undefined {
    const play = take({});
    return play && !isPrompt(play) ? live.interject({ play, waits, isMoot: () => !isFree() }) : undefined;
  }
  return [
    ...(chair ? [offer(`${id}/join`, chair.label, () => pullUp(chair))] : []),
    ...live.game.rules
      .seated(live.position.state)
      .filter((player) => !isTaken(player))
      .map(takeOver),
  ];
}

function titleOf(
  { game: { rules }, position: { setup, state }, paused }: LiveMatch,
  seat: Player | undefined,
  words: Wording,
): string {
  const { t } = words;
  const winners = rules.outcome(state)?.winners;
  if (winners)
    return winners.length > 0 ? t('Won by {names}', { names: namesOf(setup, winners, words) }) : t('That’s the game');
  const player = rules.turn(state)?.player ?? undefined;
  if (paused) return t('Paused');
  if (player === undefined) return t('Watch the TV');
  return player === seat ? t('Your turn') : t('{name}’s turn', { name: nameOf(setup, player) });
}

/** Made from what the room may know, so that a phone gives away nothing that the TV has yet to show. */
export function matchPanel(live: LiveMatch, viewer: Viewer, words: Wording): OfferedPanel {
  const { t } = words;
  const { seat, referees, picks } = viewer;
  const { view, call, bar } = live;
  const prompt = seat !== undefined || referees ? picks.promptAt(live) : undefined;
  const controls = prompt ? promptOffers(live, prompt, viewer) : [];
  const isOwnTurn = prompt?.choices.some((choice) => takersOf(prompt, choice).includes(seat ?? -1));
  const goesOn = live.game.rules.turn(live.position.state) !== undefined;
  const own = bar?.round?.servings.find(({ player }) => player === seat);
  const begun = controls.length > 0 && picks.begunAt(live);
  return {
    title: (controls.length > 0 ? prompt?.question : undefined) ?? titleOf(live, seat, words),
    detail: compact([
      compact([call?.title, call?.detail]).join(' · '),
      own && t('For you: {penalty}', { penalty: bar?.exactFor(own) }),
    ]).join('\n'),
    turn: isOwnTurn && controls.length > 0 ? live.turn?.id : undefined,
    controls: controls.length === 0 && goesOn && viewer.isFree() ? seatOffers(live, viewer, words) : controls,
    extras: compact([
      begun && offer(`${prompt?.id}/back`, prompt?.keypad ? t('Cancel') : t('Take one back'), () => picks.back(live)),
      !begun &&
        referees &&
        view.canUndo &&
        offer(`${live.id}/undo/${view.step}`, t('Undo'), () => live.send({ type: 'undo' })),
      own && offer(`${live.id}/pass/${bar?.round?.step}`, t('Pass'), () => live.pass(own.player)),
    ]),
  };
}
