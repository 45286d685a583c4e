import { Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useSymbolDecisionsQuery, type SymbolDecisionFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { GradeMark } from '../../finance/grade-mark.tsx';
import { CallTag, RunLabels } from '../../finance/labels.tsx';
import { Money, Percent, quantityText } from '../../finance/numbers.tsx';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';

const SHOWN = 8;

type Row = SymbolDecisionFragment & { symbol: string };

function Asked({ run, asOf, symbol }: Row) {
  return (
    <>
      <Link to="/runs/$id" params={{ id: run.id }} search={{ symbol }}>
        {formatInstant(asOf)}
      </Link>
      <Group gap={4}>
        <Text size="xs" c="dimmed">
          {run.depth && DEPTHS[run.depth]} · {run.outlook && OUTLOOKS[run.outlook]}
        </Text>
        <RunLabels run={{ ...run, simulated: false }} />
      </Group>
    </>
  );
}

const COLUMNS: Column<Row>[] = [
  { header: 'Decided', meta: { wide: true }, cell: ({ row }) => <Asked {...row.original} /> },
  {
    header: 'Call',
    cell: ({ row: { original: decision } }) => (
      <>
        <CallTag {...decision} />
        <div>
          <GradeMark call={decision.call} />
        </div>
      </>
    ),
  },
  {
    header: 'Confidence',
    meta: { numeric: true },
    cell: ({ row }) => <Percent value={row.original.confidence} decimals={0} />,
  },
  {
    header: 'Price then',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.price} />,
  },
];

export function DecisionTable({
  symbol,
  decisions,
}: {
  symbol: string;
  decisions: SymbolDecisionFragment[];
}) {
  const rows = decisions.map((decision) => ({ ...decision, symbol }));
  return <DataTable label="Decisions" columns={COLUMNS} rows={rows} rowId={({ id }) => id} />;
}

export function SymbolDecisions({ symbol }: { symbol: string }) {
  const query = useRefresh(
    useSymbolDecisionsQuery({ variables: { symbol, first: SHOWN } }),
    useFeedRevision('DECISION', 'CALL'),
  );
  const total = query[0].data?.decisions.totalCount ?? 0;
  const all = total > SHOWN && (
    <Link to="/runs" search={{ search: symbol, kind: 'ANALYZE' }}>
      All {quantityText(total)}
    </Link>
  );
  return (
    <Panel title="Decisions" aside={all}>
      <Loaded query={query} what="your decisions" height={24}>
        {({ decisions }) =>
          total === 0 ? (
            <Nothing>You have not had {symbol} analyzed yet.</Nothing>
          ) : (
            <DecisionTable symbol={symbol} decisions={decisions.nodes} />
          )
        }
      </Loaded>
    </Panel>
  );
}
