import type { ReactNode } from 'react';
import { useFeedRevision } from '../../api/feed.tsx';
import {
  useJournalHoldingsQuery,
  useSymbolPositionQuery,
  type HoldingRowFragment,
  type PositionRowFragment,
} from '../../api/generated.ts';
import { useRecordRefresh, useTradingRefresh } from '../../api/refresh.ts';
import { useAccountTick } from '../../finance/price-tick.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';

interface PaperProps {
  symbol: string;
  simulated: boolean;
  children: (positions: PositionRowFragment[]) => ReactNode;
}

/** Takes no room while the paper account holds none. */
export function PaperPosition({ symbol, simulated, children }: PaperProps) {
  const query = useTradingRefresh(
    useSymbolPositionQuery({ variables: { simulated } }),
    useFeedRevision('THESIS_ALERT') + useAccountTick(),
  );
  const [{ data, error }] = query;
  const held = data?.account?.positions.filter((position) => position.symbol === symbol) ?? [];
  if (held.length === 0 && !error) return null;
  return (
    <Panel title="Held on paper">
      <Loaded query={query} what="your position">
        {() => children(held)}
      </Loaded>
    </Panel>
  );
}

interface ElsewhereProps {
  symbol: string;
  children: (holdings: HoldingRowFragment[]) => ReactNode;
}

/** Takes no room while imported and typed trades leave none open. */
export function HeldElsewhere({ symbol, children }: ElsewhereProps) {
  const query = useRecordRefresh(useJournalHoldingsQuery(), useFeedRevision('THESIS_ALERT'));
  const [{ data, error }] = query;
  const held = data?.holdings.filter((holding) => holding.symbol === symbol) ?? [];
  if (held.length === 0 && !error) return null;
  return (
    <Panel title="Held elsewhere" hint="What your imported and typed trades leave open.">
      <Loaded query={query} what="your holdings">
        {() => children(held)}
      </Loaded>
    </Panel>
  );
}
