import { NativeSelect, SegmentedControl } from '@mantine/core';

const ALL = 'ALL';

interface Props<Value extends string> {
  label: string;
  choices: { value: Value; label: string }[];
  /** Undefined is all of them. */
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

export function choicesOf<Value extends string>(names: Record<Value, string | { label: string }>) {
  const choices: { value: Value; label: string }[] = [];
  for (const value in names) {
    const name: string | { label: string } = names[value];
    choices.push({ value, label: typeof name === 'string' ? name : name.label });
  }
  return choices;
}

export function FilterControl<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: Props<Value>) {
  return (
    <SegmentedControl
      aria-label={label}
      data={[{ value: ALL, label: 'All' }, ...choices]}
      value={value ?? ALL}
      onChange={(chosen) => onChange(choices.find((choice) => choice.value === chosen)?.value)}
    />
  );
}

/** The same choice in less room, for a row of several filters. */
export function FilterSelect<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: Props<Value>) {
  return (
    <NativeSelect
      size="xs"
      label={label}
      data={[{ value: ALL, label: 'All' }, ...choices]}
      value={value ?? ALL}
      onChange={({ currentTarget }) =>
        onChange(choices.find((choice) => choice.value === currentTarget.value)?.value)
      }
    />
  );
}
