import { Box, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { AlertRowFragment as Alert } from '../../api/generated.ts';
import { DateCondition } from '../../finance/date-condition.tsx';
import { formatInstant } from '../../finance/dates.ts';
import { DecideAgain } from '../../finance/decide-again.tsx';
import { CallTag, SimulatedTag } from '../../finance/labels.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { ALERT_LOOKS, alertOrigin, AlertSentence } from '../../finance/thesis-words.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { DismissButton } from './dismiss-button.tsx';

function Decided({ decision }: Alert) {
  const { symbol, simulated } = decision.instrument;
  return (
    <>
      <Group gap={6}>
        <SymbolLink symbol={symbol} />
        <CallTag {...decision} />
        <SimulatedTag simulated={simulated} />
      </Group>
      <Box fz="xs">
        <Link to="/runs/$id" params={{ id: decision.run.id }} search={{ symbol }}>
          Decided {formatInstant(decision.asOf)}
        </Link>
      </Box>
    </>
  );
}

function Met(alert: Alert) {
  return (
    <>
      <Tag {...ALERT_LOOKS[alert.trigger.kind]} />{' '}
      <AlertSentence alert={alert} currency={alert.decision.price.currency} />{' '}
      <DateCondition {...alert} />
      <Text size="xs" c="dimmed">
        {alertOrigin(alert)}
      </Text>
    </>
  );
}

function Answers({ id, dismissed, decision, trigger }: Alert) {
  const label = `Dismiss: ${decision.instrument.symbol}, ${ALERT_LOOKS[trigger.kind].label}`;
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <DecideAgain decision={decision} alerts={[{ id }]} />
      {!dismissed && <DismissButton id={id} label={label} />}
    </Group>
  );
}

const COLUMNS: Column<Alert>[] = [
  {
    header: 'Decision',
    meta: { wide: true, width: '19rem' },
    cell: ({ row }) => <Decided {...row.original} />,
  },
  { header: 'Alert', meta: { wide: true }, cell: ({ row }) => <Met {...row.original} /> },
  {
    header: 'Actions',
    meta: { wide: true, width: '13.5rem' },
    cell: ({ row }) => <Answers {...row.original} />,
  },
];

export function AlertTable({ alerts }: { alerts: Alert[] }) {
  return <DataTable label="Alerts" columns={COLUMNS} rows={alerts} rowId={({ id }) => id} />;
}
