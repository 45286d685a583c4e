import { Box, Group, Text } from '@mantine/core';
import type { PositionRowFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Change, Money, Percent, Shares } from '../../finance/numbers.tsx';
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

function Held({ quantity, availableQuantity }: PositionRowFragment) {
  return (
    <>
      <Shares value={quantity} />
      {Number(availableQuantity) < Number(quantity) && (
        <Text size="xs" c="dimmed" title="Open sells and stops hold the rest">
          <Shares value={availableQuantity} /> free to sell
        </Text>
      )}
    </>
  );
}

function Cost({ cost, averageCost }: PositionRowFragment) {
  return (
    <>
      <Money value={cost} />
      <Text size="xs" c="dimmed">
        at <Money value={averageCost} />
      </Text>
    </>
  );
}

function Weight({ weight }: PositionRowFragment) {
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
  { header: 'Shares', meta, cell: ({ row }) => <Held {...row.original} /> },
  { header: 'Price', meta, cell: ({ row }) => <Money value={row.original.price} /> },
  { header: 'Cost', meta, cell: ({ row }) => <Cost {...row.original} /> },
  { header: 'Value', meta, cell: ({ row }) => <Money value={row.original.value} /> },
  {
    header: 'Open result',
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
  { header: 'Share of equity', meta, cell: ({ row }) => <Weight {...row.original} /> },
];
