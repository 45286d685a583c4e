import { IconBuildingBank } from '@tabler/icons-react';
import { usePortfolioStatusQuery, type Broker } from '../../api/generated.ts';
import { ExplainedTag } from '../../ui/explained-tag.tsx';

const BROKERS: Record<Broker, { label: string; meaning: string }> = {
  BUILT_IN: {
    label: 'Built-in broker',
    meaning: 'Candor keeps this account in its own ledger, and applies splits and dividends.',
  },
  ALPACA: {
    label: 'Alpaca paper',
    meaning: 'Alpaca keeps this account. Its cash and positions are read from there each time.',
  },
};

export function BrokerTag({ simulated }: { simulated: boolean }) {
  const [{ data }] = usePortfolioStatusQuery({ variables: { simulated } });
  if (data?.accountStatus.simulated !== simulated) return null;
  const { label, meaning } = BROKERS[data.accountStatus.broker];
  return (
    <ExplainedTag label={label} icon={<IconBuildingBank size={13} aria-hidden />}>
      {meaning}
    </ExplainedTag>
  );
}
