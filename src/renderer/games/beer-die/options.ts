import type { ZodType } from 'zod';
import type { SetupFormProps } from '../screens';

type Bind<Options> = <Name extends keyof Options>(
  name: Name,
) => { value: Options[Name]; onChange: (value: Options[Name]) => void };

/** Binds a field to an option. Only what the table has changed goes into the record. */
export function optionFields<Options>(schema: ZodType<Options>, { setup, onChange }: SetupFormProps): Bind<Options> {
  const defaults = schema.parse({});
  const options = schema.safeParse(setup.options).data ?? defaults;
  return (name) => ({
    value: options[name],
    onChange(value) {
      const others = Object.entries(setup.options ?? {}).filter(([key]) => key !== name);
      const changed = value === defaults[name] ? others : [...others, [name, value]];
      onChange({ ...setup, options: Object.fromEntries(changed) });
    },
  });
}

export const metres = (height: number): [number, string] => [height, `${height.toFixed(1)} m`];
