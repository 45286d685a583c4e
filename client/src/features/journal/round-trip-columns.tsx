import { Group } from '@mantine/core';
import type { RoundTripRowFragment } from '../../api/generated.ts';
import { Change, Money, Quantity } from '../../finance/numbers.tsx';
import { EMOTIONAL_TAGS, securityOf } from '../../finance/trade-words.ts';
import type { Column } from '../../ui/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { accountOf, Aside, TradeLink, When } from './cells.tsx';
import { heldFor } from './trade-time.ts';

const NOTHING_CLOSED = 'None of it has been closed';

export const directionOf = ({ direction }: RoundTripRowFragment) =>
  direction === 'LONG' ? 'Long' : 'Short';

/** Its closing trade stands for it: the opening one may also have closed the position before. */
export const tradeIdOf = ({ opening, closing }: RoundTripRowFragment) => (closing ?? opening).id;

/** The ids of those that sort are the API's `TradeSort`. */
export const roundTripColumns = (timeZone: string): Column<RoundTripRowFragment>[] => [
  {
    header: 'Position',
    meta: { wide: true },
    cell: ({ row: { original: trip } }) => (
      <>
        <TradeLink id={tradeIdOf(trip)}>
          {directionOf(trip)} <b>{securityOf(trip.opening)}</b>
        </TradeLink>
        {trip.opening.symbol === null && <Aside>{trip.opening.name}</Aside>}
      </>
    ),
  },
  {
    id: 'DATE',
    accessorFn: ({ opening }) => opening.tradeDate,
    sortDescFirst: true,
    header: 'Opened',
    meta: { wide: true },
    cell: ({ row }) => <When trade={row.original.opening} timeZone={timeZone} />,
  },
  { header: 'Account', cell: ({ row }) => <Aside>{accountOf(row.original.opening)}</Aside> },
  {
    header: 'Tags',
    meta: { wide: true },
    cell: ({ row: { original: trip } }) =>
      trip.emotionalTags.length > 0 && (
        <Group gap={4}>
          {trip.emotionalTags.map((tag) => (
            <Tag key={tag} {...EMOTIONAL_TAGS[tag]} />
          ))}
        </Group>
      ),
  },
  {
    header: 'Trades',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.trades.totalCount} />,
  },
  {
    header: 'Held',
    meta: { numeric: true },
    cell: ({ row: { original: trip } }) =>
      trip.closing ? heldFor(trip.opening, trip.closing) : <Tag label="Open" tone="accent" />,
  },
  {
    header: 'Return',
    meta: { numeric: true },
    cell: ({ row }) => <Change value={row.original.pnlRatio} unknown={NOTHING_CLOSED} />,
  },
  {
    id: 'RESULT',
    accessorFn: ({ pnl }) => pnl,
    sortDescFirst: true,
    header: 'Result',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.pnl} signed unknown={NOTHING_CLOSED} />,
  },
];
