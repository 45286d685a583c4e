import { IconBuildingBank } from '@tabler/icons-react';
import { usePortfolioStatusQuery } from '../../api/generated.ts';
import { BROKERS } from '../../finance/order-words.ts';
import { ExplainedTag } from '../../ui/explained-tag.tsx';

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
