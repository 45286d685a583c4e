import { Group, Stack, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRunsQuery, type RunKind, type RunRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { CallTag, CauseTags, RunLabels } from '../../finance/labels.tsx';
import { Change } from '../../finance/numbers.tsx';
import { DEPTHS, OUTLOOKS, RUN_KINDS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Tag } from '../../ui/tag.tsx';

function questionOf({ kind, date, depth, outlook, replay, asOf }: RunRowFragment): string {
  const parts = [
    RUN_KINDS[kind],
    date && formatDay(date),
    depth && DEPTHS[depth],
    outlook && OUTLOOKS[outlook],
    replay && `as of ${formatInstant(asOf)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function Outcome({ run: { status, symbols, decisions, failures, move } }: { run: RunRowFragment }) {
  if (status === 'FAILED') {
    return (
      <Group gap="xs" wrap="nowrap" maw={380}>
        <Tag {...RUN_STATUSES.FAILED} />
        <Text size="xs" c="dimmed" lineClamp={2}>
          {failures[0]?.message}
        </Text>
      </Group>
    );
  }
  const named = (symbol: string | null) =>
    symbols.length > 1 && (
      <Text span size="xs" c="dimmed">
        {symbol}{' '}
      </Text>
    );
  return (
    <Group gap="4px 10px" maw={420}>
      {status !== 'COMPLETED' && <Tag {...RUN_STATUSES[status]} />}
      {decisions.map((decision) => (
        <span key={decision.id}>
          {named(decision.instrument.symbol)}
          <CallTag {...decision} />
        </span>
      ))}
      {failures.map(({ symbol, message }) => (
        <span key={symbol}>
          {named(symbol)}
          <Tag {...RUN_STATUSES.FAILED} title={message} />
        </span>
      ))}
      {move && <Change value={move.statistics.change} />}
      {move &&
        (move.statistics.isAnomaly ? <CauseTags {...move} /> : <Tag label="An ordinary day" />)}
    </Group>
  );
}

const COLUMNS: Column<RunRowFragment>[] = [
  {
    header: 'Run',
    meta: { wide: true },
    cell: ({ row: { original: run } }) => (
      <Stack gap={0} align="flex-start">
        <Link to="/runs/$id" params={{ id: run.id }}>
          <b>{run.symbols.join(', ')}</b>
        </Link>
        <Text size="xs" c="dimmed">
          {questionOf(run)}
        </Text>
      </Stack>
    ),
  },
  { header: 'Result', meta: { wide: true }, cell: ({ row }) => <Outcome run={row.original} /> },
  {
    header: 'Labels',
    meta: { wide: true },
    cell: ({ row }) => (
      <Group gap={4}>
        <RunLabels run={row.original} />
      </Group>
    ),
  },
  {
    header: 'Asked',
    meta: { wide: true, numeric: true },
    cell: ({ row }) => (
      <Text size="xs" c="dimmed">
        {formatInstant(row.original.createdAt)}
      </Text>
    ),
  },
];

/** The viewer's runs, live. A `preview` is the newest few, for a page that offers a first run itself. */
export function RunTable({
  size,
  kind,
  preview,
}: {
  size: number;
  kind?: RunKind;
  preview?: boolean;
}) {
  const query = useRefresh(
    useRunsQuery({ variables: { ...usePage(size), kind } }),
    useFeedRevision('RUN'),
  );
  const starts = (
    <>
      {kind !== 'EXPLAIN' && <LinkButton to="/analyze">Analyze a stock</LinkButton>}
      {kind !== 'ANALYZE' && <LinkButton to="/explain">Explain a move</LinkButton>}
    </>
  );
  return (
    <Loaded query={query} what="your runs">
      {({ runs }) =>
        runs.totalCount === 0 ? (
          <Empty
            icon={IconHistory}
            title={kind ? 'No runs of this kind' : 'No runs yet'}
            action={!preview && starts}
          >
            Each question that you ask is kept here, with all that its answer rested on.
          </Empty>
        ) : (
          <>
            <DataTable label="Runs" columns={COLUMNS} rows={runs.nodes} rowId={({ id }) => id} />
            {!preview && <Pager size={size} page={runs} />}
          </>
        )
      }
    </Loaded>
  );
}
