import { Field, Input } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';

interface SettingProps {
  readonly label: string;
  readonly value: string | number;
  /** For a number: the least and the most. */
  readonly limits?: readonly [number, number];
  readonly isColour?: boolean;
  onChange(value: string | number): void;
}

/** A typed value. It is handed over on Enter or on leaving the field, so that one change is one step to undo. */
export function Setting({ label, value, limits, isColour, onChange }: SettingProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const text = (typed ?? String(value)).trim();
  const number = Number(text.replace(',', '.') || NaN);
  const isInLimits = !limits || (number >= limits[0] && number <= limits[1]);
  const badColour = isColour && !/^#[0-9a-f]{6}$/i.test(text) ? 'Give a colour such as #FFC98A.' : undefined;
  const fault = isInLimits ? badColour : `Give a number from ${limits.join(' to ')}.`;
  const commit = (): void => {
    if (fault || typed === undefined) return;
    setTyped(undefined);
    onChange(limits ? number : text);
  };
  const picker = (
    <input
      type="color"
      aria-label={`Pick: ${label}`}
      style={{ width: 26, height: 22, padding: 0, border: 0 }}
      value={badColour ? String(value) : text}
      onChange={({ target }) => setTyped(target.value.toUpperCase())}
      onBlur={commit}
    />
  );
  return (
    <Field label={label} orientation="horizontal" validationMessage={fault}>
      <Input
        size="small"
        input={{ style: { width: '100%' } }}
        value={typed ?? String(value)}
        contentAfter={isColour ? picker : undefined}
        onChange={(_, changed) => setTyped(changed.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </Field>
  );
}
