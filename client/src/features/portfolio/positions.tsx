import { IconBriefcase } from '@tabler/icons-react';
import { Needs } from '../../api/access.tsx';
import type { PositionRowFragment } from '../../api/generated.ts';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import classes from './portfolio.module.css';
import { POSITION_COLUMNS } from './position-columns.tsx';

const DEMO_SYMBOL = 'ACME.DEMO';

const csvRowOf = (position: PositionRowFragment) => ({
  symbol: position.symbol,
  quantity: position.quantity,
  availableQuantity: position.availableQuantity,
  price: position.price.amount,
  priceCurrency: position.price.currency,
  priceAt: position.priceAt,
  stale: String(position.stale),
  costUsd: position.cost.amount,
  valueUsd: position.value.amount,
  pnlUsd: position.pnl.amount,
  pnlRatio: position.pnlRatio,
  weight: position.weight,
});

function NoPositions({ simulated }: { simulated: boolean }) {
  const symbol = simulated ? DEMO_SYMBOL : undefined;
  const ways = (
    <Needs scope="TRADE">
      <LinkButton to="/terminal" search={{ symbol }}>
        Place an order
      </LinkButton>
      <LinkButton to="/analyze" search={{ symbols: symbol }} variant="default">
        Get a decision first
      </LinkButton>
    </Needs>
  );
  return (
    <Panel title="Positions" untitled>
      <Empty icon={IconBriefcase} title="This account holds only cash" action={ways}>
        <Needs scope="TRADE" otherwise="Your role places no orders.">
          Buy by hand in the Terminal, or have a stock analyzed and review the order that its
          decision suggests. No real money moves.
        </Needs>
      </Empty>
    </Panel>
  );
}

export function Positions(props: { positions: PositionRowFragment[]; simulated: boolean }) {
  const { positions, simulated } = props;
  if (positions.length === 0) return <NoPositions simulated={simulated} />;
  return (
    <Panel
      title="Positions"
      hint="Results leave out dividends."
      aside={<CsvButton name="positions" rows={async () => positions.map(csvRowOf)} />}
    >
      <div className={classes.positions}>
        <DataTable
          label="Positions"
          columns={POSITION_COLUMNS}
          rows={positions}
          rowId={({ symbol }) => symbol}
        />
      </div>
    </Panel>
  );
}
