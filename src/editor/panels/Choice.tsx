import { Field, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { words } from './words';

interface ChoiceProps<Id extends string> {
  readonly label: string;
  readonly value: Id;
  readonly choices: readonly Id[];
  onChange(value: Id): void;
}

export function Choice<Id extends string>({ label, value, choices, onChange }: ChoiceProps<Id>): ReactElement {
  return (
    <Field label={label} orientation="horizontal">
      <Select value={value} onChange={(_, chosen) => onChange(chosen.value as Id)}>
        {choices.map((id) => (
          <option key={id} value={id}>
            {words(id)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
