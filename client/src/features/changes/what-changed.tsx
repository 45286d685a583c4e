import { Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useWhatChangedQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ChangeDetails } from './change-details.tsx';
import { ChangeSummary } from './change-summary.tsx';

export function WhatChanged({ decisionId }: { decisionId: string }) {
  const query = useRefresh(useWhatChangedQuery({ variables: { id: decisionId } }));
  return (
    <Panel title="What changed">
      <Loaded query={query} what="what changed" height={24}>
        {({ node: current }) => {
          if (current?.__typename !== 'Decision' || current.id !== decisionId) return null;
          const { previous, changes, instrument, run } = current;
          if (!previous || !changes) {
            return (
              <Nothing>
                {run.incognito
                  ? 'An incognito run reads no earlier decision.'
                  : `You have no earlier decision on ${instrument.symbol} to compare this with.`}
              </Nothing>
            );
          }
          return (
            <Stack gap="xs">
              <ChangeSummary previous={previous} current={current} changes={changes} />
              <ChangeDetails previous={previous} current={current} changes={changes} />
              <Text size="sm">
                <Link
                  to="/runs/$id"
                  params={{ id: previous.run.id }}
                  search={{ symbol: instrument.symbol }}
                >
                  Open the previous decision, as of {formatInstant(previous.asOf)}
                </Link>
              </Text>
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}
