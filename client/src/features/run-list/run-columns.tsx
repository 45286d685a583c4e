import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { RunRowFragment } from '../../api/generated.ts';
import { isFlagged } from '../../finance/call.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { GradeMark } from '../../finance/grade-mark.tsx';
import { CallTag, CauseTags, RunLabels, SimulatedTag } from '../../finance/labels.tsx';
import { Change, Money } from '../../finance/numbers.tsx';
import { DEPTHS, OUTLOOKS, RUN_KINDS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import type { Column } from '../../ui/data-table.tsx';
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

function Outcome({
  run: { status, symbols, simulated, decisions, failures, move },
}: {
  run: RunRowFragment;
}) {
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
          <CallTag {...decision} /> <GradeMark call={decision.call} />{' '}
          <SimulatedTag simulated={!simulated && decision.instrument.simulated} />{' '}
          {isFlagged(decision, 'STALE_PRICE') && <Tag label="Stale price" tone="amber" />}{' '}
          {isFlagged(decision, 'PORTFOLIO_UNAVAILABLE') && (
            <Tag label="Caps skipped" tone="amber" title="The portfolio was unavailable" />
          )}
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

/** Nothing where no model was asked, as under RULES. */
function Cost({ usage: { cost, costFloor, modelCalls } }: Pick<RunRowFragment, 'usage'>) {
  if (cost) return <Money value={cost} />;
  if (modelCalls === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      {costFloor ? (
        <>
          at least <Money value={costFloor} />
        </>
      ) : (
        'cost unknown'
      )}
    </Text>
  );
}

/** The ids of those that sort are the API's `RunSort`. */
export const RUN_COLUMNS: Column<RunRowFragment>[] = [
  {
    id: 'SYMBOL',
    accessorFn: ({ symbols }) => symbols,
    sortDescFirst: false,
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
    id: 'COST',
    accessorFn: ({ usage }) => usage.cost,
    sortDescFirst: true,
    header: 'Cost',
    meta: { wide: true, numeric: true },
    cell: ({ row }) => <Cost usage={row.original.usage} />,
  },
  {
    id: 'CREATED_AT',
    accessorFn: ({ createdAt }) => createdAt,
    sortDescFirst: true,
    header: 'Asked',
    meta: { wide: true, numeric: true },
    cell: ({ row }) => (
      <Text size="xs" c="dimmed">
        {formatInstant(row.original.createdAt)}
      </Text>
    ),
  },
];
