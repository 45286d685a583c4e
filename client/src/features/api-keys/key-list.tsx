import { Code, Group } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import {
  useApiKeyRevokeMutation,
  useApiKeysQuery,
  type ApiKeyStatus,
  type KeyRowFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useTicks } from '../../api/ticks.ts';
import { formatInstant } from '../../finance/dates.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';
import { SCOPES } from './scope-words.ts';

/** A key's use has no event. */
const REREAD_MS = 15_000;

const STATUSES: Record<ApiKeyStatus, Look> = {
  ACTIVE: { label: 'Active', tone: 'gain' },
  EXPIRED: { label: 'Expired', tone: 'neutral' },
  REVOKED: { label: 'Revoked', tone: 'neutral' },
};

const orNever = (instant: string | null) => (instant ? formatInstant(instant) : 'Never');

function Standing({ id, name, status }: KeyRowFragment) {
  const [, revoke] = useApiKeyRevokeMutation();
  return (
    <Group gap="xs" wrap="nowrap">
      <Tag {...STATUSES[status]} />
      {status === 'ACTIVE' && (
        <ConfirmButton
          label="Revoke"
          question={`Revoke ${name}?`}
          confirm="Revoke it"
          onConfirm={() => revoke({ input: { id } }).then(refusalIn)}
        >
          It stops working at once, and its open subscriptions end. This cannot be undone.
        </ConfirmButton>
      )}
    </Group>
  );
}

const COLUMNS: Column<KeyRowFragment>[] = [
  {
    header: 'Key',
    meta: { wide: true },
    cell: ({ row: { original } }) => (
      <>
        <b style={{ overflowWrap: 'anywhere' }}>{original.name}</b> <Code>{original.prefix}…</Code>
      </>
    ),
  },
  {
    header: 'What it may do',
    meta: { wide: true },
    cell: ({ row }) => (
      <Group gap={4}>
        {row.original.scopes.map((scope) => (
          <Tag key={scope} label={SCOPES[scope].label} title={SCOPES[scope].meaning} />
        ))}
      </Group>
    ),
  },
  { header: 'Last used', cell: ({ row }) => orNever(row.original.lastUsedAt) },
  { header: 'Expires', cell: ({ row }) => orNever(row.original.expiresAt) },
  {
    header: 'Status',
    meta: { wide: true, width: '10rem' },
    cell: ({ row }) => <Standing {...row.original} />,
  },
];

export function KeyList({ changes }: { changes: number }) {
  const query = useRefresh(useApiKeysQuery(), changes + useTicks(REREAD_MS));
  return (
    <Panel title="Your keys" untitled>
      <Loaded query={query} what="your keys">
        {({ apiKeys }) =>
          apiKeys.length === 0 ? (
            <Empty icon={IconKey} title="No key yet">
              A key lets a script, a dashboard or an MCP client act as you, and do only what you
              choose.
            </Empty>
          ) : (
            <DataTable label="API keys" columns={COLUMNS} rows={apiKeys} rowId={({ id }) => id} />
          )
        }
      </Loaded>
    </Panel>
  );
}
