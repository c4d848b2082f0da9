import { t } from '#shared/text/index.ts';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import './fields.css';

interface FieldProps<Value> {
  label: string;
  /** Explains the field, or its present value, in a line. */
  help?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Field({ label, help, children }: { label: string; help?: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="field">
      <span className="label">{label}</span>
      <span className="buttons">{children}</span>
      <span className="help">{help}</span>
    </div>
  );
}

interface OneOfProps<Value> extends Omit<FieldProps<Value>, 'label' | 'help'> {
  among: readonly (readonly [Value, string])[];
}

/** Buttons of which one is ticked. */
export function OneOf<Value>({ value, onChange, among }: OneOfProps<Value>): ReactNode {
  return among.map(([each, name], index) => (
    <button key={index} aria-pressed={each === value} onClick={() => onChange(each)}>
      {name}
    </button>
  ));
}

export function ChoiceField<Value>({ label, help, ...choice }: FieldProps<Value> & OneOfProps<Value>): ReactNode {
  return (
    <Field label={label} help={help}>
      <OneOf {...choice} />
    </Field>
  );
}

/** A choice that speaks for itself, so that its label is only read out. */
export function Tabs<Value>({ label, ...choice }: { label?: string } & OneOfProps<Value>): ReactNode {
  return (
    <span role="group" aria-label={label} className="buttons">
      <OneOf {...choice} />
    </span>
  );
}

const ON_OFF: [boolean, string][] = [
  [true, t('On')],
  [false, t('Off')],
];

export const Switch = (props: FieldProps<boolean>): ReactNode => <ChoiceField {...props} among={ON_OFF} />;

export function Counter({
  value,
  onChange,
  min,
  max,
  ...field
}: FieldProps<number> & { min: number; max: number }): ReactNode {
  // At a limit the button stays focusable, or a D-pad would lose its place.
  return (
    <Field {...field}>
      <button aria-label={t('Fewer')} aria-disabled={value <= min} onClick={() => onChange(Math.max(value - 1, min))}>
        −
      </button>
      <output>{value}</output>
      <button aria-label={t('More')} aria-disabled={value >= max} onClick={() => onChange(Math.min(value + 1, max))}>
        +
      </button>
    </Field>
  );
}

export function Several<Value>({
  value,
  onChange,
  among,
  ...field
}: FieldProps<Value[]> & { among: [Value, string][] }): ReactNode {
  return (
    <Field {...field}>
      {among.map(([each, name], index) => (
        <button key={index} aria-pressed={value.includes(each)} onClick={() => onChange(xor(value, [each]))}>
          {name}
        </button>
      ))}
    </Field>
  );
}

const LONGEST_TEXT = 80;

export function TextField({
  value,
  onChange,
  longest = LONGEST_TEXT,
  placeholder,
  ...field
}: FieldProps<string> & { longest?: number; placeholder?: string }): ReactNode {
  return (
    <Field {...field}>
      <input
        aria-label={field.label}
        maxLength={longest}
        placeholder={placeholder}
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
