import { Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { errorText } from '../../api/error-text.ts';
import {
  useBacktestEstimateQuery,
  type BacktestEstimateQuery,
  type BacktestStartInput,
} from '../../api/generated.ts';
import { Cost } from '../../finance/cost.tsx';
import { Money, Quantity } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Notice } from '../../ui/notice.tsx';
import { periodOf } from './words.ts';

type Plan = Extract<BacktestEstimateQuery['result'], { __typename: 'BacktestEstimate' }>;

const PAUSE_MS = 300;

/** Both are null until there is an answer for the very input that is on screen. */
export function useEstimate(input: BacktestStartInput | null): {
  plan: Plan | null;
  refusal: string | null;
} {
  const text = JSON.stringify(input);
  const [settled] = useDebouncedValue(text, PAUSE_MS);
  const pause = input === null || settled !== text;
  const [{ data, error, fetching, stale }] = useBacktestEstimateQuery({
    variables: { input: input ?? { symbols: [], from: '', to: '' } },
    pause,
    requestPolicy: 'network-only',
  });
  if (pause || fetching || stale) return { plan: null, refusal: null };
  if (!data) return { plan: null, refusal: error ? errorText(error) : null };
  const { result } = data;
  return 'message' in result
    ? { plan: null, refusal: result.message }
    : { plan: result, refusal: null };
}

export function Estimate({ plan }: { plan: Plan }) {
  const { decisionCount, dayCount, usage, budget, notices } = plan;
  const overBudget = budget && usage.cost && Number(usage.cost.amount) > Number(budget.amount);
  return (
    <Stack gap="xs">
      <Text size="sm">
        <Quantity value={decisionCount} /> decisions on {counted(dayCount, 'day')}, {periodOf(plan)}
        .{' '}
        {usage.modelCalls === 0 ? (
          'No model is asked, so it costs nothing.'
        ) : (
          <>
            Up to <Quantity value={usage.modelCalls} /> model calls. Estimate:{' '}
            <strong>
              <Cost usage={usage} />
            </strong>
            . A model that reasons first can cost many times as much.
          </>
        )}
      </Text>
      {overBudget && (
        <Notice kind="caution">
          Your budget will stop it at <Money value={budget} />. You can then raise the budget and
          resume.
        </Notice>
      )}
      {notices.map((notice) => (
        <Notice key={notice} kind="caution">
          {notice}
        </Notice>
      ))}
    </Stack>
  );
}
