import { Link } from '@tanstack/react-router';
import type { TradeRowFragment, TradeTermsFragment } from '../../api/generated.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { deedOf, EMOTIONAL_TAGS, securityOf } from '../../finance/trade-words.ts';
import type { Column } from '../../ui/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { accountOf, Aside, TradeLink, TradeResult, When } from './cells.tsx';
import classes from './journal.module.css';

type Row = TradeTermsFragment & Partial<TradeRowFragment>;

export function DecisionLink({ trade: { decision, symbol } }: { trade: Row }) {
  return (
    decision && (
      <Link
        to="/runs/$id"
        params={{ id: decision.run.id }}
        search={{ symbol: symbol ?? undefined }}
        aria-label={`Decision on ${symbol}`}
        className={classes.aboveRow}
      >
        Decision
      </Link>
    )
  );
}

function Deed({ trade }: { trade: Row }) {
  const aside = trade.note ? `“${trade.note}”` : trade.symbol === null && trade.name;
  return (
    <>
      <TradeLink id={trade.id}>
        {deedOf(trade)} <b>{securityOf(trade)}</b>
      </TradeLink>{' '}
      <DecisionLink trade={trade} />
      {aside && <Aside>{aside}</Aside>}
    </>
  );
}

/** The ids of those that sort are the API's `TradeSort`. */
export const tradeColumns = (timeZone: string): Column<Row>[] => [
  { header: 'Trade', meta: { wide: true }, cell: ({ row }) => <Deed trade={row.original} /> },
  {
    id: 'DATE',
    accessorFn: ({ tradeDate }) => tradeDate,
    sortDescFirst: true,
    header: 'Date',
    meta: { wide: true },
    cell: ({ row }) => <When trade={row.original} timeZone={timeZone} />,
  },
  { header: 'Account', cell: ({ row }) => <Aside>{accountOf(row.original)}</Aside> },
  {
    header: 'Tag',
    meta: { wide: true },
    cell: ({ row: { original: trade } }) =>
      trade.emotionalTag && <Tag {...EMOTIONAL_TAGS[trade.emotionalTag]} />,
  },
  {
    header: 'Shares',
    meta: { numeric: true },
    cell: ({ row }) => <Shares value={row.original.quantity} />,
  },
  {
    header: 'Price',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.price} />,
  },
  {
    header: 'Fee',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.fee} unknown="No fee" />,
  },
  {
    id: 'RESULT',
    accessorFn: ({ pnl }) => pnl,
    sortDescFirst: true,
    header: 'Result',
    meta: { numeric: true },
    cell: ({ row }) => <TradeResult trade={row.original} />,
  },
];
