import { Group, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import type { TradeDetailFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Change, Money, Quantity, Shares } from '../../finance/numbers.tsx';
import { Editable } from '../../ui/editable.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { BeyondHolding } from './beyond-holding.tsx';
import { TradeResult } from './cells.tsx';
import classes from './journal.module.css';
import { directionOf } from './round-trip-columns.tsx';
import { ShortTradeTable } from './short-trade-table.tsx';
import { TradeActions } from './trade-actions.tsx';
import { TradeChart } from './trade-chart.tsx';
import { DecisionLink } from './trade-columns.tsx';
import type { Book } from './trade-form.tsx';
import { TradeNote } from './trade-note.tsx';
import { TradeTag } from './trade-tag.tsx';
import { heldFor } from './trade-time.ts';

type Trade = TradeDetailFragment;

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack component="section" aria-label={title} gap="xs" className={classes.part}>
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  );
}

function Terms({ trade }: { trade: Trade }) {
  const { price, fee, entryPrice, pnl } = trade;
  const apart = fee && fee.currency !== price.currency;
  return (
    <Stats>
      <Stat label="Result" hint={pnl && `Net of fees in ${pnl.currency}`}>
        <TradeResult trade={trade} />
      </Stat>
      <Stat label="Price">
        <Money value={price} />
      </Stat>
      {entryPrice && (
        <Stat label="Entry" hint="First in, first out">
          <Money value={entryPrice} />
        </Stat>
      )}
      <Stat label="Shares">
        <Quantity value={trade.quantity} />
      </Stat>
      <Stat label="Fee" hint={apart && 'Not in the result: another currency'}>
        <Money value={fee} unknown="No fee" />
      </Stat>
    </Stats>
  );
}

function RoundTrip({
  trip,
  timeZone,
}: {
  trip: NonNullable<Trade['roundTrip']>;
  timeZone: string;
}) {
  const { opening, closing, pnl, steps, trades } = trip;
  return (
    <Part title="Its round trip">
      <Text size="sm">
        {directionOf(trip)}.{' '}
        {closing ? (
          `Held: ${heldFor(opening, closing).toLowerCase()}.`
        ) : (
          <>
            Shares still open: <Shares value={trip.openQuantity} />.
          </>
        )}
        {pnl && (
          <>
            {closing ? ' Result' : ' Result so far'}: <Money value={pnl} signed /> (
            <Change value={trip.pnlRatio} unknown="Its shares cost nothing" />
            ).
          </>
        )}
        {trades.totalCount > steps.nodes.length &&
          ` These are the first ${steps.nodes.length} of its ${trades.totalCount} trades.`}
      </Text>
      <ShortTradeTable label="Trades of the round trip" trades={steps.nodes} timeZone={timeZone} />
    </Part>
  );
}

function Order({ trade, order }: { trade: Trade; order: NonNullable<Trade['order']> }) {
  return (
    <Part title="Its order">
      <Text size="sm">
        The fill of a paper {order.type.toLowerCase()} order, placed {!trade.decision && 'by hand '}
        on {formatInstant(order.placedAt)}. Its terms are the broker’s, so only its tag and its note
        can change.
      </Text>
      <Group gap="md" fz="sm">
        <Link to="/portfolio" search={{ account: order.instrument.simulated ? 'demo' : 'real' }}>
          The account’s orders
        </Link>
        <DecisionLink trade={trade} />
      </Group>
    </Part>
  );
}

interface Props {
  trade: Trade;
  book: Book;
  onDeleted: () => void;
}

export function TradeDetail({ trade, book, onDeleted }: Props) {
  const { order, roundTrip } = trade;
  const paper = trade.source === 'PAPER';
  return (
    <>
      <Terms trade={trade} />
      {!paper && trade.side === 'SELL' && (trade.short || trade.unmatchedQuantity !== '0') && (
        <Editable scope="JOURNAL">
          <BeyondHolding trade={trade} />
        </Editable>
      )}
      <TradeChart trade={trade} />
      <div className={classes.pair}>
        <Part title="Tag">
          <TradeTag trade={trade} />
        </Part>
        <Part title="Note">
          <Needs scope="JOURNAL" otherwise={<Text size="sm">{trade.note || 'None.'}</Text>}>
            <TradeNote id={trade.id} note={trade.note ?? ''} />
          </Needs>
        </Part>
      </div>
      {roundTrip && <RoundTrip trip={roundTrip} timeZone={book.timeZone} />}
      {order && <Order trade={trade} order={order} />}
      {!paper && (
        <Needs scope="JOURNAL">
          <Part title={trade.source === 'TYPED' ? 'Typed in' : 'Imported from a file'}>
            <TradeActions trade={trade} book={book} onDeleted={onDeleted} />
          </Part>
        </Needs>
      )}
    </>
  );
}
