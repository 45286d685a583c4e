import { Group } from '@mantine/core';
import { IconPlane } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { SessionRowFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { STAGES } from './autopilot-words.ts';
import { SessionTags } from './session-tags.tsx';
import { useSessions } from './use-autopilot.ts';

const PAGE_SIZE = 10;

const COLUMNS: Column<SessionRowFragment>[] = [
  {
    header: 'Began',
    meta: { wide: true, width: '13rem' },
    cell: ({ row: { original: session } }) => (
      <Link to="/autopilot/$id" params={{ id: session.id }}>
        {formatInstant(session.asOf)}
      </Link>
    ),
  },
  {
    header: 'Status',
    meta: { wide: true, width: '19rem' },
    cell: ({ row }) => (
      <Group gap={6}>
        <SessionTags session={row.original} />
      </Group>
    ),
  },
  {
    header: 'What it did',
    meta: { wide: true },
    cell: ({ row: { original: session } }) => session.summary ?? STAGES[session.stage],
  },
];

export function SessionHistory() {
  return (
    <Panel title="Sessions">
      <Loaded query={useSessions(usePage(PAGE_SIZE))} what="the sessions">
        {({ autopilotSessions: page }) =>
          page.totalCount === 0 ? (
            <Empty icon={IconPlane} title="No session yet">
              Begin with a dry run. It finds candidates, analyzes them with all that you hold, and
              shows what it would order.
            </Empty>
          ) : (
            <>
              <DataTable
                label="Sessions"
                columns={COLUMNS}
                rows={page.nodes}
                rowId={({ id }) => id}
              />
              <Pager size={PAGE_SIZE} page={page} keepScroll />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
