import type { z } from 'zod';
import { list, t } from '../text/index.ts';
import { refuse, type Refusal } from './rules.ts';

function mustBe(kind: string): string {
  if (kind === 'string') return t('must be text');
  if (kind === 'number') return t('must be a number');
  if (kind === 'int') return t('must be a whole number');
  if (kind === 'boolean') return t('must be true or false');
  if (kind === 'array' || kind === 'tuple') return t('must be a list');
  if (kind === 'object' || kind === 'record') return t('must be an object');
  return t('must be {allowed}', { allowed: kind });
}

const oneOf = (values: readonly unknown[]): string =>
  list(
    values.map((value) => JSON.stringify(value)),
    'disjunction',
  );

function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return t('is missing');
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(issue.expected);
    case 'invalid_value':
      return t('must be {allowed}', { allowed: oneOf(issue.values) });
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? t('must be {allowed}', { allowed: oneOf(issue.options) })
        : t('is not a value that fits here');
    case 'unrecognized_keys':
      return t('has no field called {names}', { names: oneOf(issue.keys.slice(0, 3)) });
    case 'too_small':
      return issue.origin === 'array'
        ? t('has too few entries (at least {least})', { least: String(issue.minimum) })
        : t('must be at least {least}', { least: String(issue.minimum) });
    case 'too_big':
      return issue.origin === 'array'
        ? t('has too many entries (at most {most})', { most: String(issue.maximum) })
        : t('must be at most {most}', { most: String(issue.maximum) });
    default:
      return t('is not a value that fits here');
  }
}

/**
 * Parses `input`, or says in plain words what is wrong with it. `subject` names it: "the action". As a function, it is
 * worded only on failure.
 */
export function check<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  subject: string | (() => string),
): Value | Refusal {
  // Zod is several times faster without the wording, which only a failure needs.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;
  // A misspelt key also leaves a field missing; the misspelling is the cause.
  const { issues } = schema.safeParse(input, { error: complaint }).error ?? quick.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const values = { subject: typeof subject === 'string' ? subject : subject(), complaint: issue?.message };
  const sentence = issue?.path.length
    ? t('"{field}" in {subject} {complaint}.', { ...values, field: issue.path.join('.') })
    : t('{subject} {complaint}.', values);
  return refuse(sentence.charAt(0).toUpperCase() + sentence.slice(1));
}
