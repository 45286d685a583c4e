import { Checkbox } from '@mantine/core';

/** `onChange` gives the URL parameter's value. */
export function FreshOption({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (value: 'true' | undefined) => void;
}) {
  return (
    <Checkbox
      label="Fresh replies"
      description="Ask the model again, even where it has already answered the very same prompt. A reused reply costs nothing."
      checked={checked}
      onChange={({ currentTarget }) => onChange(currentTarget.checked ? 'true' : undefined)}
    />
  );
}
