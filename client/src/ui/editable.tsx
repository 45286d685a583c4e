import { Fieldset } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMay, type Need } from '../api/access.tsx';

/** Fields whose values anyone may read, and only a role with this scope may change. */
export function Editable({ scope, children }: { scope: Need; children: ReactNode }) {
  return useMay(scope) ? (
    children
  ) : (
    <Fieldset variant="unstyled" disabled>
      {children}
    </Fieldset>
  );
}
