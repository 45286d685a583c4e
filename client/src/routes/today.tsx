import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useDesk } from '../api/desk.ts';
import type { TodayQuery } from '../api/generated.ts';
import { lookOfState } from '../features/autopilot/autopilot-words.ts';
import { LatestSession } from '../features/autopilot/latest-session.tsx';
import { useAutopilot } from '../features/autopilot/use-autopilot.ts';
import { OrderTable } from '../features/orders/order-table.tsx';
import { RunTable } from '../features/run-list/run-table.tsx';
import { SetupOffer } from '../features/settings/setup-offer.tsx';
import { FirstSteps } from '../features/start/first-steps.tsx';
import { AlertTable } from '../features/theses/alert-table.tsx';
import { HeldMovesPanel } from '../features/today/held-moves.tsx';
import { Tile, Tiles } from '../features/today/tiles.tsx';
import { useHeldMoves } from '../features/today/use-held-moves.ts';
import { SHOWN } from '../features/today/use-today.ts';
import { MIXED_CALL_COLUMNS } from '../features/track-record/call-columns.tsx';
import { formatInstant } from '../finance/dates.ts';
import { quantityText } from '../finance/numbers.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';

interface AttentionProps {
  title: string;
  hint?: string;
  total: number;
  children: ReactNode;
}

/** Takes no room while there is nothing of its kind. */
function Attention({ title, hint = '', total, children }: AttentionProps) {
  if (total === 0) return null;
  const cut = total > SHOWN ? `The latest ${SHOWN} of ${quantityText(total)}.` : '';
  return (
    <Panel title={title} hint={`${hint} ${cut}`.trim()}>
      {children}
    </Panel>
  );
}

function AutopilotTile() {
  const autopilot = useAutopilot()[0].data?.autopilot;
  const next = autopilot?.nextSessionAt;
  return (
    <Tile
      to="/autopilot"
      label="Autopilot"
      figure={autopilot && lookOfState(autopilot).label}
      hint={next ? `Next session ${formatInstant(next)}` : 'No session is planned'}
      wanting={autopilot !== undefined && autopilot.mode !== 'OFF'}
    />
  );
}

/** The home page of someone who has used the desk: what is most pressing comes first. */
export default function Today({ today }: { today: TodayQuery }) {
  const { thesisAlerts, orders, calls } = today;
  const heldMoves = useHeldMoves();
  const lead = `What needs your attention, as of ${formatInstant(useDesk().now)}.`;
  return (
    <Page title="Today" lead={lead}>
      <Tiles today={today} heldMoves={heldMoves}>
        <AutopilotTile />
      </Tiles>
      <HeldMovesPanel {...heldMoves} />
      <Attention title="Conditions met" total={thesisAlerts.totalCount}>
        <AlertTable alerts={thesisAlerts.nodes} />
      </Attention>
      <Attention title="Open orders" total={orders.totalCount}>
        <OrderTable label="Open orders" orders={orders.nodes} />
      </Attention>
      <Attention
        title="New grades"
        hint="Alpha is the stock’s return less its benchmark’s."
        total={calls.totalCount}
      >
        <DataTable label="Grades" columns={MIXED_CALL_COLUMNS} rows={calls.nodes} />
      </Attention>
      <LatestSession />
      <Panel title="Recent runs" aside={<Link to="/runs">All runs</Link>}>
        <RunTable size={SHOWN} preview />
      </Panel>
      <FirstSteps />
      <SetupOffer />
    </Page>
  );
}
