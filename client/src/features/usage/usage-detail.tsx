import { Stack, Text } from '@mantine/core';
import type { UsageDetailFragment } from '../../api/generated.ts';
import { Cost, Tokens } from '../../finance/cost.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { nodeName } from '../../finance/vocabulary.ts';
import { Stat, Stats } from '../../ui/stats.tsx';
import { UsageTable } from './usage-table.tsx';

export function UsageTotals({ usage }: { usage: UsageDetailFragment }) {
  const { models, priceBases, modelCalls, cost } = usage;
  return (
    <>
      <Stats>
        <Stat label="Cost">
          <Cost usage={usage} />
        </Stat>
        <Stat label="Model calls">
          <Quantity value={modelCalls} />
        </Stat>
        <Stat label="Reused replies" hint="They cost nothing">
          <Quantity value={usage.reusedReplies} />
        </Stat>
        <Stat label="Tokens in">
          <Tokens usage={usage} of="inputTokens" />
        </Stat>
        <Stat label="Tokens out">
          <Tokens usage={usage} of="outputTokens" />
        </Stat>
      </Stats>
      <Text size="sm" c="dimmed">
        {models.length > 0 && `Answered by ${models.join(', ')}. `}
        {priceBases.length > 0 && `Prices from ${priceBases.join(' and ')}. `}
        {modelCalls > 0 &&
          !cost &&
          'A model has no known price, or reported no usage. LLM_PRICES sets a price for later calls.'}
      </Text>
    </>
  );
}

export function UsageSplit({ usage, file }: { usage: UsageDetailFragment; file: string }) {
  return (
    <Stack gap="lg">
      <UsageTable part="Role" shares={usage.byRole} nameOf={nodeName} file={file} />
      <UsageTable part="Agent" shares={usage.byAgent} nameOf={nodeName} file={file} />
    </Stack>
  );
}
