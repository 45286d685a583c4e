import { List, Stack } from '@mantine/core';
import type { DiscoveryOmissionReason, RankingFragment } from '../../api/generated.ts';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Panel } from '../../ui/panel.tsx';

const REASONS = choicesOf<DiscoveryOmissionReason>({
  US_COMPANY: 'Not a US-listed company',
  MARKET_VALUE: 'Too small or too large',
  LIQUIDITY: 'Hard to trade',
  REVENUE: 'Too little revenue',
  REVENUE_GROWTH: 'Revenue not growing',
  PRICE_HISTORY: 'Too few prices',
  SHORTLIST: 'Not measured',
  UNAVAILABLE: 'Prices unavailable',
});

export function Omissions({ omissions }: Pick<RankingFragment, 'omissions'>) {
  const groups = REASONS.map((reason) => ({
    ...reason,
    symbols: omissions.filter((one) => one.reason === reason.value),
  })).filter(({ symbols }) => symbols.length > 0);
  if (groups.length === 0) return null;
  return (
    <Panel title="Left out" hint="Each symbol is under the first rule that it broke.">
      <Stack gap="xs">
        {groups.map(({ value, label, symbols }) => (
          <Fold key={value} name={value} label={`${label} (${symbols.length})`}>
            <List size="sm" spacing={4} listStyleType="none">
              {symbols.map(({ symbol, name, detail }) => (
                <List.Item key={symbol}>
                  <SymbolLink symbol={symbol} />
                  {name !== symbol && ` (${name})`}: {detail}
                </List.Item>
              ))}
            </List>
          </Fold>
        ))}
      </Stack>
    </Panel>
  );
}
