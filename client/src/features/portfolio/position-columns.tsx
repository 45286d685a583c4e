import { Box, Group, Text } from '@mantine/core';
import type { PositionRowFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Change, Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { WatchMarks } from '../../finance/watch-marks.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './portfolio.module.css';

const STALE_MEANING = 'No fresh price or exchange rate could be had, so an older one stands in.';

function Holding({ symbol, quantity, stale, priceAt, alerts }: PositionRowFragment) {
  return (
    <>
      <Group gap={6}>
        <SymbolLink symbol={symbol} />
        {Number(quantity) < 0 && <Tag label="Short" title="Opened at Alpaca itself" />}
        {stale && <Tag tone="amber" label="Stale price" title={STALE_MEANING} />}
      </Group>
      {priceAt && (
        <Text size="xs" c="dimmed">
          Priced {formatInstant(priceAt)}
        </Text>
      )}
      <WatchMarks alerts={alerts} />
    </>
  );
}

function Shares({ quantity, availableQuantity }: PositionRowFragment) {
  return (
    <>
      <Quantity value={quantity} />
      {Number(availableQuantity) < Number(quantity) && (
        <Text size="xs" c="dimmed" title="Open sells and stops hold the rest">
          <Quantity value={availableQuantity} /> free to sell
        </Text>
      )}
    </>
  );
}

function Cost({ cost, quantity }: PositionRowFragment) {
  return (
    <>
      <Money value={cost} />
      <Text size="xs" c="dimmed">
        at <Money value={{ ...cost, amount: `${Number(cost.amount) / Number(quantity)}` }} />
      </Text>
    </>
  );
}

function Exposure({ weight }: PositionRowFragment) {
  return (
    <>
      <Percent value={weight} />
      <Box className={classes.weight}>
        <Meter value={Math.min(Math.abs(weight), 1)} />
      </Box>
    </>
  );
}

const meta = { numeric: true };

export const POSITION_COLUMNS: Column<PositionRowFragment>[] = [
  { header: 'Symbol', meta: { wide: true }, cell: ({ row }) => <Holding {...row.original} /> },
  { header: 'Shares', meta, cell: ({ row }) => <Shares {...row.original} /> },
  { header: 'Price', meta, cell: ({ row }) => <Money value={row.original.price} /> },
  { header: 'Cost', meta, cell: ({ row }) => <Cost {...row.original} /> },
  { header: 'Value', meta, cell: ({ row }) => <Money value={row.original.value} /> },
  {
    header: 'Result',
    meta,
    cell: ({ row: { original: position } }) => (
      <>
        <Money value={position.pnl} signed />
        <Text size="xs">
          <Change value={position.pnlRatio} unknown="The shares cost nothing" />
        </Text>
      </>
    ),
  },
  { header: 'Exposure', meta, cell: ({ row }) => <Exposure {...row.original} /> },
];
