import type { BehaviorFragment } from '../../api/generated.ts';
import { Money, Percent, Unknown } from '../../finance/numbers.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';

const RATES = [
  { key: 'winRate', label: 'Win rate', hint: 'Closing trades that made money' },
  {
    key: 'revengeTradeProbability',
    label: 'Revenge after a loss',
    hint: 'Losses chased with the next trade',
  },
  { key: 'panicSellThreshold', label: 'Panic point', hint: 'The median loss of your panic sells' },
  { key: 'averageLossAfterNews', label: 'Loss on news', hint: 'The mean loss taken on a headline' },
  { key: 'drawdownThreshold', label: 'Deepest loss', hint: 'On one trade, against its cost' },
] as const;

export function BehaviorPanel({ behavior }: { behavior: BehaviorFragment }) {
  const { realizedPnl, closedCount, tradeCount } = behavior;
  return (
    <Panel
      title="Behaviour"
      hint={`From ${tradeCount} trades, of which ${closedCount} were sales with a result.`}
    >
      <Stats>
        <Stat label="Realised result" hint="Net of fees">
          {realizedPnl.length === 0 && <Unknown reason="No trade has closed" />}
          {realizedPnl.map((amount) => (
            <div key={amount.currency}>
              <Money value={amount} signed />
            </div>
          ))}
        </Stat>
        {RATES.map(({ key, label, hint }) => (
          <Stat key={key} label={label} hint={hint}>
            <Percent value={behavior[key]} decimals={1} unknown="Too few trades to tell" />
          </Stat>
        ))}
      </Stats>
    </Panel>
  );
}
