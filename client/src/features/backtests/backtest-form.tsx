import { Button, Stack, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useBacktestStartMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Estimate, useEstimate } from './estimate.tsx';
import { SymbolsField } from './symbols-field.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useBacktestForm } from './use-backtest-form.ts';

export function BacktestForm() {
  const form = useBacktestForm();
  const { input, values } = form;
  const { plan, refusal } = useEstimate(input);
  const [, start] = useBacktestStartMutation();
  const { attempt, busy, problem, refuse } = useAttempt();
  const navigate = useNavigate();
  useAnnouncement(refusal);

  async function submit(): Promise<unknown> {
    if (!input)
      return refuse(
        values.symbols.length === 0 ? 'Give at least one symbol.' : 'Correct the costs.',
      );
    const result = await attempt(() => start({ input }));
    return (
      result?.__typename === 'Backtest' &&
      navigate({ to: '/backtests/$id', params: { id: result.id } })
    );
  }

  return (
    <Panel
      title="New backtest"
      hint="It starts with 100,000 USD of its own, decides at a close and trades at the next open."
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <Stack>
          <SymbolsField form={form} />
          <TermsFields form={form} />
          {plan && <Estimate plan={plan} />}
          {input && !plan && !refusal && (
            <Text size="sm" c="dimmed" aria-busy>
              Reading the prices…
            </Text>
          )}
          {(refusal ?? problem) && (
            <Notice kind="failure" title="It cannot start">
              {refusal ?? problem}
            </Notice>
          )}
          <Button
            type="submit"
            mr="auto"
            loading={busy}
            disabled={values.engine === 'MODEL' && !plan}
          >
            Start the backtest
          </Button>
        </Stack>
      </form>
    </Panel>
  );
}
