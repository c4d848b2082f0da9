import { t } from '#shared/text/index.ts';
import type { ZodType } from 'zod';
import type { SetupFormProps } from '../../match/screens.ts';

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Bind<Options> = <Name extends keyof Options>(name: Name) => Bound<Options[Name]>;

/** Only what the table has changed goes into the record. */
function changes(options: object, defaults: object): Record<string, unknown> {
  const book = new Map<string, unknown>(Object.entries(defaults));
  const entries = Object.entries(options).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
    const usual = book.get(name);
    if (JSON.stringify(value) === JSON.stringify(usual)) return [];
    return [[name, name === 'points' && value && usual ? changes(value, usual) : value]];
  });
  return Object.fromEntries(entries);
}

/** Binds a field to an option. */
export function optionFields<Options extends object>(
  schema: ZodType<Options>,
  { setup, onChange }: SetupFormProps,
): Bind<Options> {
  const defaults = schema.parse({});
  const options = schema.safeParse(setup.options).data ?? defaults;
  return (name) => ({
    value: options[name],
    onChange: (value) => onChange({ ...setup, options: changes({ ...options, [name]: value }, defaults) }),
  });
}

/** Binds a field to one way of scoring. */
export const pointsField = <Way extends string>(
  points: Bound<Record<Way, number>>,
  way: NoInfer<Way>,
): Bound<number> => ({
  value: points.value[way],
  onChange: (value) => points.onChange({ ...points.value, [way]: value }),
});

export const metres = (height: number): [number, string] => [height, t('{height, number, ::.0} m', { height })];
