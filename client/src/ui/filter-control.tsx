import { SegmentedControl } from '@mantine/core';

const ALL = 'ALL';

interface Props<Value extends string> {
  label: string;
  choices: { value: Value; label: string }[];
  /** Undefined is all of them. */
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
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
