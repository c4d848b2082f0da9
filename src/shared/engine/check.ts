import type { z } from 'zod';
import { refuse, type Refusal } from './game';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const oneOf = (values: readonly unknown[]): string => either.format(values.map((value) => JSON.stringify(value)));

function complaint(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${oneOf(issue.values)}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be ${oneOf(issue.options)}` : 'is not a value that fits here';
    case 'unrecognized_keys':
      return `has no field called ${oneOf(issue.keys.slice(0, 3))}`;
    case 'too_small':
      return issue.origin === 'array'
        ? `has too few entries (at least ${issue.minimum})`
        : `must be at least ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array'
        ? `has too many entries (at most ${issue.maximum})`
        : `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}

/** Parses `input`, or says in plain words what is wrong with it. `subject` names it: "the action". */
export function check<Value>(schema: z.ZodType<Value>, input: unknown, subject: string): Value | Refusal {
  // Zod is several times faster without the wording, which only a failure needs.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;
  // A misspelt key also leaves a field missing; the misspelling is the cause.
  const { issues } = schema.safeParse(input, { error: complaint }).error ?? quick.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const culprit = issue?.path.length ? `"${issue.path.join('.')}" in ${subject}` : subject;
  return refuse(`${culprit.charAt(0).toUpperCase()}${culprit.slice(1)} ${issue?.message}.`);
}
