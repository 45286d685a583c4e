import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  /** `field` gives what the input of that name holds. */
  onSubmit: (field: (name: string) => string, form: HTMLFormElement) => Promise<unknown>;
  children: ReactNode;
}

/** Reads its inputs when it is sent, and so also gets what a password manager has filled in. */
export function Form({ onSubmit, children }: Props) {
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const field = (name: string) => {
          const value = data.get(name);
          return typeof value === 'string' ? value : '';
        };
        void onSubmit(field, event.currentTarget);
      }}
    >
      <Stack gap="sm">{children}</Stack>
    </form>
  );
}
