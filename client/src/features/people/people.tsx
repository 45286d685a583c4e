import { Code, Group, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useMemo } from 'react';
import { usePeopleQuery, type PersonFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { formatInstant } from '../../finance/dates.ts';
import { ROLES } from '../../finance/roles.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { InvitationTable } from './invitation-table.tsx';
import { PersonActions } from './person-actions.tsx';

/** Joining has no event. */
const REREAD_MS = 15_000;

const columnsWith = (onGone: () => void): Column<PersonFragment>[] => [
  {
    header: 'Person',
    meta: { wide: true },
    cell: ({ row: { original } }) => (
      <div style={{ overflowWrap: 'anywhere' }}>
        <b>{original.name}</b>
        <Text size="xs" c="dimmed">
          {original.email}
        </Text>
      </div>
    ),
  },
  {
    header: 'Role',
    cell: ({ row: { original } }) => (
      <Group gap={6}>
        {ROLES[original.role].label}
        {original.suspended && <Tag label="Suspended" tone="orange" />}
      </Group>
    ),
  },
  { header: 'Joined', cell: ({ row }) => formatInstant(row.original.createdAt) },
  {
    header: 'Actions',
    meta: { wide: true, width: '22rem' },
    cell: ({ row: { original } }) =>
      original.role === 'OWNER' ? (
        'This is you.'
      ) : (
        <PersonActions person={original} onGone={onGone} />
      ),
  },
];

export function People({ changes, onChange }: { changes: number; onChange: () => void }) {
  const query = useRefresh(usePeopleQuery(), changes + useTicks(REREAD_MS));
  const columns = useMemo(() => columnsWith(onChange), [onChange]);
  return (
    <Loaded query={query} what="the people">
      {({ users, invitations }) => (
        <>
          <Panel title="On this desk" hint="Their runs and trades are private, even from you.">
            <DataTable label="People" columns={columns} rows={users} rowId={({ id }) => id} />
          </Panel>
          <Panel title="Open invitations">
            <InvitationTable rows={invitations} onGone={onChange} />
          </Panel>
        </>
      )}
    </Loaded>
  );
}

export function SignInOff() {
  return (
    <Panel title="Sign-in" untitled>
      <Empty icon={IconUsers} title="Sign-in is off, so this desk is yours alone">
        To share it, restart Candor with <Code>SIGN_IN=true</Code>, or with <Code>PUBLIC_URL</Code>{' '}
        behind a proxy. Open the link that it prints, choose a password, and invite others from this
        page. All your data stays yours.
      </Empty>
    </Panel>
  );
}
