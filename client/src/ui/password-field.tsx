import { PasswordInput } from '@mantine/core';

interface Props {
  label: string;
  name: string;
  /** It is being chosen, not checked. */
  fresh?: boolean;
}

export function PasswordField({ fresh, ...field }: Props) {
  return (
    <PasswordInput
      {...field}
      required
      withAsterisk={false}
      autoComplete={fresh ? 'new-password' : 'current-password'}
      description={fresh && '10 to 128 characters.'}
      visibilityToggleButtonProps={{ 'aria-label': 'Show or hide what is typed', tabIndex: 0 }}
    />
  );
}
