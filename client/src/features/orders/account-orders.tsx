import { Link } from '@tanstack/react-router';
import { useOrdersQuery } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { OrderTable } from './order-table.tsx';
import { OrdersCsv } from './orders-csv.tsx';

/** The API's largest page. */
const OPEN_SHOWN = 100;
const PAST_PAGE_SIZE = 10;

/** Of one account, or of one symbol in it. */
export function OpenOrders({ simulated, symbol }: { simulated: boolean; symbol?: string }) {
  const query = useTradingRefresh(
    useOrdersQuery({ variables: { first: OPEN_SHOWN, open: true, simulated, symbol } }),
  );
  const count = query[0].data?.orders.totalCount ?? 0;
  const portfolio = (
    <Link to="/portfolio" search={{ account: simulated ? 'demo' : 'real' }}>
      Portfolio
    </Link>
  );
  return (
    <Panel
      title="Open orders"
      hint={
        count > OPEN_SHOWN &&
        `The newest ${OPEN_SHOWN} of ${count}. The portfolio’s file has them all.`
      }
      aside={symbol ? portfolio : count > 0 && <OrdersCsv open simulated={simulated} />}
    >
      <Loaded query={query} what="the open orders" height={40}>
        {({ orders }) =>
          count === 0 ? (
            <Nothing>No order {symbol && `for ${symbol} `}is waiting.</Nothing>
          ) : (
            <OrderTable label="Open orders" orders={orders.nodes} />
          )
        }
      </Loaded>
    </Panel>
  );
}

export function PastOrders({ simulated }: { simulated: boolean }) {
  const query = useTradingRefresh(
    useOrdersQuery({ variables: { ...usePage(PAST_PAGE_SIZE), open: false, simulated } }),
  );
  return (
    <Loaded query={query} what="the past orders" height={40}>
      {({ orders }) =>
        orders.totalCount === 0 ? (
          <Nothing>No order of this account has filled or ended yet.</Nothing>
        ) : (
          <>
            <OrderTable label="Past orders" orders={orders.nodes} />
            <Pager size={PAST_PAGE_SIZE} page={orders} keepScroll />
          </>
        )
      }
    </Loaded>
  );
}
