import { z } from 'zod';
import { index, meta, text } from '../engine/fields.ts';
import { knownSetupSchema } from '../games/index.ts';
import { correctionSchema } from '../match/correction.ts';
import { LONGEST_NAME } from '../match/names.ts';
import { playSchema } from '../match/plays.ts';
import { amendmentSchema } from '../party/amendments.ts';
import { contestSchema, teamSchema } from '../party/contest.ts';
import { LONGEST_DIE_NAME, LONGEST_LIST } from '../party/names.ts';
import { LONGEST_NIGHT_NAME, LONGEST_TABLE_NAME, PRESENCES } from '../party/party.ts';
import { DRINKS } from '../party/person.ts';
import { SPEEDS } from '../party/settings.ts';
import { FORMATS } from '../party/tournament.ts';
// Every change that the host's role can ask for. None sends back a whole roster or night.

function intent<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}

const id = z.string();
const table = z.int();
const name = text.max(LONGEST_NAME);

const personChange = z
  .strictObject({
    name,
    dieName: text.max(LONGEST_DIE_NAME),
    colour: index,
    emblem: index,
    drink: z.enum(DRINKS),
    ml: z.int().min(1),
    dares: z.boolean(),
    limit: z.number().positive(),
  })
  .partial();

const terms = { terms: contestSchema.omit({ id: true }), teams: z.array(teamSchema.shape.people) };

export const partyIntentSchema = z.discriminatedUnion('type', [
  intent('add-people', { names: z.array(name).max(LONGEST_LIST) }),
  // A die name or a limit that is set to undefined is taken away.
  intent('edit-person', { person: id, change: personChange }),
  intent('set-presence', { people: z.array(id), presence: z.enum(PRESENCES) }),
  intent('merge-people', { from: id, into: id }),
  intent('unmerge', { person: id }),
  // A blank name takes the night's own away.
  intent('edit-night', {
    night: id,
    name: z.string().max(LONGEST_NIGHT_NAME).optional(),
    startedAt: z.number().min(0).optional(),
  }),
  intent('set-dry', { dry: z.boolean() }),
  intent('set-pour', { pour: z.number().positive().max(1), byTheBook: z.boolean().optional() }),
  intent('begin-queue', terms),
  intent('join-queue', { people: teamSchema.shape.people }),
  intent('leave-queue', { team: id }),
  intent('set-older', { older: id, younger: id }),
  intent('end-queue', {}),
  intent('begin-tournament', { ...terms, format: z.enum(FORMATS) }),
  intent('withdraw', { team: id, withdrawn: z.boolean() }),
  intent('end-tournament', {}),
  intent('add-table', {}),
  intent('name-table', { table, name: z.string().max(LONGEST_TABLE_NAME) }),
  intent('remove-table', { table }),
]);
export type PartyIntent = z.infer<typeof partyIntentSchema>;

const answer = z.strictObject({ text: z.string().optional(), values: meta });

/** For the match that the screen is showing. */
export const playIntentSchema = z.discriminatedUnion('type', [
  // `andThen` answers the question that the choice leads to.
  intent('choose', { prompt: id, choice: id, answer: answer.optional(), andThen: id.optional() }),
  // A key of a real table's keypad. It means what it says once all earlier presses have been ruled on.
  intent('press-key', { key: index }),
  intent('back', {}),
  intent('skip', { step: index }),
  intent('undo', {}),
  intent('redo', {}),
  // An action from one of the referee's forms.
  intent('enter', { action: playSchema }),
  intent('correct', { step: index, correction: correctionSchema, dropMisfits: z.boolean() }),
  intent('pass', { player: index }),
  intent('change-dice', { real: z.boolean() }),
  intent('encore', {}),
  intent('run-replay', { running: z.boolean() }),
  intent('set-buttons', { players: z.array(index) }),
]);
export type PlayIntent = z.infer<typeof playIntentSchema>;

export const screenIntentSchema = z.discriminatedUnion('type', [
  partyIntentSchema,
  playIntentSchema,
  // Names the night that it ends, so that a repeated press ends no other.
  intent('new-night', { after: id }),
  // The answer that it is still the same night.
  intent('carry-on', {}),
  intent('continue-night', { night: id }),
  intent('amend', { match: id, amendment: amendmentSchema }),
  // Without a table, a free one.
  intent('start', { setup: knownSetupSchema, table: table.optional() }),
  intent('resume', { match: id }),
  intent('rematch', { match: id }),
  intent('play-next', { of: z.enum(['queue', 'tournament']), match: id, table: table.optional() }),
  intent('watch', { match: id }),
  // Without a table, none. The match goes on.
  intent('show', { table: table.optional() }),
  // Takes the match that is showing off its table. It stays saved.
  intent('leave', {}),
  // Somebody asks for their own count on the screen. Without a person, it is taken down.
  intent('show-count', { person: id.optional() }),
  intent('set-referee', { phone: id, table: table.optional() }),
  // `covered` while a page lies over the match.
  intent('set-screen', { covered: z.boolean(), speed: z.enum(SPEEDS), reducedMotion: z.boolean() }),
]);
export type ScreenIntent = z.infer<typeof screenIntentSchema>;
