import { Stack, Text } from '@mantine/core';
import type { AnyVariables, UseQueryResponse } from 'urql';
import {
  useAnalysisEstimateQuery,
  useBudgetQuery,
  useMoveEstimateQuery,
  type AmountFragment,
  type Depth,
  type TallyFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Cost, Tokens } from '../../finance/cost.tsx';
import { Money } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './start.module.css';

function BudgetCheck({ estimate }: { estimate: TallyFragment }) {
  const query = useRefresh(useBudgetQuery());
  const passes = (limit: AmountFragment | null) =>
    limit !== null && Number(estimate.cost?.amount) > Number(limit.amount);
  return (
    <Loaded query={query} what="the budgets" height={18}>
      {({ budget: { perRun, perDay, perUserDay, leftToday } }) =>
        (perRun ?? leftToday) && (
          <>
            <Text size="sm">
              {perRun && (
                <>
                  A run may spend <Money value={perRun} />.{' '}
                </>
              )}
              {leftToday && (
                <>
                  Of today’s <Money value={perUserDay ?? perDay} />, <Money value={leftToday} /> is
                  left.
                </>
              )}
            </Text>
            {(passes(perRun) || passes(leftToday)) && (
              <Notice
                kind="caution"
                title={`The estimate is over ${passes(leftToday) ? 'what is left today' : 'the budget for a run'}`}
              >
                The run can start, but it makes no call past the budget. Finished steps are kept.
              </Notice>
            )}
            {estimate.cost === null && (
              <Notice kind="caution" title="A budget needs a price for every model">
                The run will be refused until LLM_PRICES gives one.
              </Notice>
            )}
          </>
        )
      }
    </Loaded>
  );
}

function Estimate<Variables extends AnyVariables>({
  query,
  note,
}: {
  query: UseQueryResponse<{ estimate: TallyFragment }, Variables>;
  note: string;
}) {
  return (
    <section className={classes.estimate} aria-label="Estimate">
      <Loaded query={query} what="the estimate" height={56}>
        {({ estimate }) => (
          <Stack gap={4}>
            <Text size="sm">
              <b>
                Estimate: <Cost usage={estimate} />
              </b>{' '}
              · {counted(estimate.modelCalls, 'model call')}, about{' '}
              <Tokens usage={estimate} of="inputTokens" /> tokens in and{' '}
              <Tokens usage={estimate} of="outputTokens" /> out
            </Text>
            <Text size="xs" c="dimmed">
              {note} A model that reasons first can cost several times as much.
            </Text>
            <BudgetCheck estimate={estimate} />
          </Stack>
        )}
      </Loaded>
    </section>
  );
}

export function AnalysisEstimate(variables: { depth: Depth; symbolCount: number }) {
  const query = useRefresh(useAnalysisEstimateQuery({ variables }));
  const symbols = counted(variables.symbolCount, 'symbol');
  return <Estimate query={query} note={`Typical for ${symbols}, with no reply reused.`} />;
}

export function MoveEstimate(variables: { personas: string[] | undefined }) {
  const query = useRefresh(useMoveEstimateQuery({ variables }));
  return (
    <Estimate query={query} note="Typical for an unusual day; an ordinary one costs nothing." />
  );
}
