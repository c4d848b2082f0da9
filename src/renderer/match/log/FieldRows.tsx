import { t } from '#shared/text/index.ts';
import { get } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import { ChoiceField, Counter, Several, TextField } from '../../ui/fields.tsx';
import { withValue, type Draft, type Field } from '#shared/match/forms.ts';

interface RowsProps {
  fields: Field[];
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** A form's fields, with all its flags together in the last row. */
export function FieldRows({ fields, draft, onChange }: RowsProps): ReactNode {
  const flags = fields.filter(({ kind }) => kind === 'flag').map(({ path, label }): [string, string] => [path, label]);
  const raise = (raised: string[]): void =>
    onChange(flags.reduce((next, [path]) => withValue(next, path, raised.includes(path)), draft));

  function row(field: Field): ReactNode {
    const { label, path } = field;
    const value: unknown = get(draft, path);
    const change = (next: unknown): void => onChange(withValue(draft, path, next));
    switch (field.kind) {
      case 'one-of':
        return <ChoiceField key={path} label={label} among={field.among} value={value} onChange={change} />;
      case 'list':
        return (
          <Several
            key={path}
            label={label}
            among={field.among}
            value={Array.isArray(value) ? value : []}
            onChange={change}
          />
        );
      case 'count':
        return (
          <Counter key={path} label={label} min={field.min} max={field.max} value={Number(value)} onChange={change} />
        );
      case 'text':
        return <TextField key={path} label={label} value={typeof value === 'string' ? value : ''} onChange={change} />;
      case 'flag':
        return undefined;
    }
  }

  return (
    <div className="entry-fields">
      {fields.map(row)}
      {flags.length > 0 && (
        <Several
          label={t('Also')}
          among={flags}
          value={flags.flatMap(([path]) => (get(draft, path) ? path : []))}
          onChange={raise}
        />
      )}
    </div>
  );
}
