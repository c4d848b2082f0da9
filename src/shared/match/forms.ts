import { get, set } from 'es-toolkit/compat';
import type { Setup } from '../engine/record.ts';
import { FACES, type Player } from '../engine/rules.ts';
import type { Wording } from '../text/index.ts';
import { nameOf } from './names.ts';

export type Draft = { type: string } & Record<string, unknown>;
export type Among = [value: unknown, label: string][];

/** One fact of an action. `path` may reach inside it, as in `dice.0`. */
export type Field = { label: string; path: string } & (
  | { kind: 'one-of'; among: Among }
  /** Any number of `among`, as a list. */
  | { kind: 'list'; among: Among }
  | { kind: 'flag' }
  | { kind: 'count'; min: number; max: number; usual: number }
  | { kind: 'text' }
);

/** How a referee enters one kind of action in full. */
export interface Form {
  type: string;
  label: string;
  /** It records what a die did, so only a real table enters it. */
  thrown?: boolean;
  /** Which fields apply depends on the earlier ones. */
  fields: (draft: Draft) => (Field | false)[];
}

export const oneOf = (path: string, label: string, among: Among): Field => ({ kind: 'one-of', path, label, among });
export const flag = (path: string, label: string): Field => ({ kind: 'flag', path, label });
export const text = (path: string, label: string): Field => ({ kind: 'text', path, label });

export const count = (path: string, label: string, min: number, max: number, usual = min): Field => ({
  kind: 'count',
  path,
  label,
  min,
  max,
  usual,
});

/** Values of which none need be picked. */
export const optional = (among: Among, none: string): Among => [[undefined, none], ...among];

export const FACE_OPTIONS: Among = FACES.map((face) => [face, String(face)]);

export const named = (setup: Setup, players: readonly Player[]): Among =>
  players.map((player) => [player, nameOf(setup, player)]);

export const fieldsOf = (form: Form, draft: Draft): Field[] => form.fields(draft).filter((field) => field !== false);

function valueOf(field: Field, value: unknown): unknown {
  switch (field.kind) {
    case 'one-of':
      return field.among.some(([each]) => each === value) ? value : field.among[0]?.[0];
    case 'list':
      return Array.isArray(value) && value.length > 0 ? value : undefined;
    case 'count':
      return value ?? field.usual;
    default:
      return value || undefined;
  }
}

function tidy(form: Form, draft: Draft): Draft {
  const action: Draft = { type: form.type };
  for (const field of fieldsOf(form, draft)) {
    const value = valueOf(field, get(draft, field.path));
    if (value !== undefined) set(action, field.path, value);
  }
  return action;
}

/** The action that a draft stands for: fields that no longer apply go, and those that now do get a value. */
export const complete = (form: Form, draft: Draft): Draft => tidy(form, tidy(form, draft));

export const withValue = (draft: Draft, path: string, value: unknown): Draft =>
  set(structuredClone(draft), path, value);

/** What a table can do in any game. `score` is there in a game of two teams. */
export function tableForms(
  setup: Setup,
  players: readonly Player[],
  { t }: Wording,
  score?: readonly number[],
): Form[] {
  const seats = named(setup, players);
  const scores = (score ?? []).map((points, team) =>
    count(`score.${team}`, t('{name}’s team', { name: nameOf(setup, 2 * team) }), 0, 999, points),
  );
  return [
    {
      type: 'overrule',
      label: t('Overrule'),
      fields: () => [...scores, oneOf('thrower', t('Who throws'), score ? optional(seats, t('No change')) : seats)],
    },
    {
      type: 'substitute',
      label: t('Substitute'),
      fields: () => [oneOf('player', t('Who leaves'), seats), text('name', t('Who takes over'))],
    },
    { type: 'concede', label: t('Concede'), fields: () => [oneOf('player', t('Who gives up'), seats)] },
    { type: 'abandon', label: t('Abandon'), fields: () => [] },
  ];
}
