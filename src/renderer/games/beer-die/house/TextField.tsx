import type { ReactNode } from 'react';

interface TextFieldProps {
  label: string;
  value: string;
  placeholder: string;
  maxLength?: number;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): ReactNode {
  return (
    <label className="field">
      <span className="label">{label}</span>
      <input {...input} spellCheck={false} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}
