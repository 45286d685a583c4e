import { Text } from '@mantine/core';
import type { FigureFragment, ThesisTriggerStatus, TriggerFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Prose } from '../../finance/prose.tsx';
import {
  ALERT_LOOKS,
  alertOrigin,
  AlertSentence,
  indicatorName,
  WatchedFigure,
} from '../../finance/thesis-words.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';

const STATUSES: Record<Exclude<ThesisTriggerStatus, 'MET'>, Look> = {
  WATCHING: { label: 'Watching', tone: 'accent' },
  MANUAL: { label: 'Only you can check this', tone: 'neutral' },
  ENDED: { label: 'No longer watched', tone: 'neutral' },
};

interface Row extends TriggerFragment {
  currency: string;
  figures: readonly FigureFragment[];
  /** Its place among the change conditions. */
  rank: number;
}

function Terms({ kind, comparison, level, date, currency }: Row) {
  if (kind === 'OTHER') return <b>An event</b>;
  if (date) return <b>{formatDay(date)}</b>;
  const figure = <WatchedFigure kind={kind} value={level} currency={currency} />;
  const side = comparison?.toLowerCase();
  const isExit = kind === 'STOP' || kind === 'TARGET';
  const name = kind === 'STOP' ? 'Stop' : kind === 'TARGET' ? 'Target' : indicatorName(kind);
  return (
    <>
      <b>{name ?? 'Close'}</b> {isExit && 'at or '}
      {side} {figure}
    </>
  );
}

function WatchedFor(row: Row) {
  return (
    <>
      <Terms {...row} />
      {row.text !== null && (
        <Text size="xs" c="dimmed">
          <Prose text={row.text} figures={row.figures} field={`changeConditions.${row.rank}`} />
        </Text>
      )}
    </>
  );
}

function Standing({ kind, status, alert, currency }: Row) {
  return (
    <>
      <Tag {...(status === 'MET' ? ALERT_LOOKS[kind] : STATUSES[status])} />{' '}
      {alert && (
        <>
          <AlertSentence alert={alert} currency={currency} />
          <Text size="xs" c="dimmed">
            {alertOrigin(alert)}
          </Text>
        </>
      )}
    </>
  );
}

const COLUMNS: Column<Row>[] = [
  {
    header: 'Watched for',
    meta: { wide: true, width: '45%' },
    cell: ({ row }) => <WatchedFor {...row.original} />,
  },
  { header: 'Status', meta: { wide: true }, cell: ({ row }) => <Standing {...row.original} /> },
];

export function TriggerTable({
  triggers,
  ...shared
}: { triggers: TriggerFragment[] } & Pick<Row, 'currency' | 'figures'>) {
  const conditions = triggers.filter(({ text }) => text !== null);
  const rows = triggers.map((each) => ({ ...each, ...shared, rank: conditions.indexOf(each) }));
  return <DataTable label="What is watched" columns={COLUMNS} rows={rows} />;
}
