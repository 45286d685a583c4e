import { Radio, Stack } from '@mantine/core';
import type { Role } from '../../api/generated.ts';
import { ROLES } from '../../finance/roles.ts';
import { GIVEN_ROLES } from './given-roles.ts';

export function RoleField({ initial }: { initial: Role }) {
  return (
    <Radio.Group label="Role" name="role" defaultValue={initial}>
      <Stack gap="xs" mt={6}>
        {GIVEN_ROLES.map((role) => (
          <Radio
            key={role}
            value={role}
            label={ROLES[role].label}
            description={ROLES[role].meaning}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
