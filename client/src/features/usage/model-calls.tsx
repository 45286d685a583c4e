import { Accordion, Button, CopyButton, Group, Stack, Text } from '@mantine/core';
import {
  useModelCallsQuery,
  type ExchangeFragment,
  type ReplySource,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Cost } from '../../finance/cost.tsx';
import { Quantity } from '../../finance/numbers.tsx';
import { nodeName } from '../../finance/vocabulary.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './usage.module.css';

const REUSES: Record<ReplySource, string | null> = {
  MODEL: null,
  CACHE: 'Reused from the cache',
  EARLIER_RUN: 'Reused from the earlier run',
};
const UNCOUNTED = 'The endpoint reported no count';

function Verbatim({ label, text }: { label: string; text: string }) {
  return (
    <div>
      <Group justify="space-between" mb={4}>
        <Text size="sm" fw={620}>
          {label}
        </Text>
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" size="compact-xs" onClick={copy}>
              {copied ? 'Copied' : `Copy the ${label.toLowerCase()}`}
            </Button>
          )}
        </CopyButton>
      </Group>
      <pre className={classes.verbatim}>{text}</pre>
    </div>
  );
}

function Exchange({ call, place }: { call: ExchangeFragment; place: number }) {
  const reuse = REUSES[call.source];
  return (
    <Accordion.Item value={String(place)}>
      <Accordion.Control px={0}>
        <Group component="span" gap="xs">
          <Text span size="sm" fw={620}>
            {place}. {nodeName(call.agent)}
          </Text>
          <Text span size="xs" c="dimmed">
            {call.model}
          </Text>
          {reuse && <Tag label={reuse} tone="teal" />}
          {!call.usable && <Tag label="Unusable: malformed or cut short" tone="loss" />}
        </Group>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack gap="sm">
          <Text size="xs" c="dimmed">
            {formatInstant(call.at)} · {nodeName(call.role)} role ·{' '}
            {reuse ? (
              'No call was made, and the reply is the JSON that was kept.'
            ) : (
              <>
                <Quantity value={call.inputTokens} unknown={UNCOUNTED} /> tokens in,{' '}
                <Quantity value={call.outputTokens} unknown={UNCOUNTED} /> out ·{' '}
                <Cost usage={{ modelCalls: 1, cost: call.cost, costFloor: null }} />
              </>
            )}
          </Text>
          <Verbatim label="Instructions" text={call.systemPrompt} />
          <Verbatim label="Prompt" text={call.userPrompt} />
          <Verbatim label="Reply" text={call.reply} />
        </Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}

export function Exchanges({ calls }: { calls: ExchangeFragment[] }) {
  return (
    <Accordion multiple order={3} keepMounted={false}>
      {calls.map((call, index) => (
        <Exchange key={`${call.agent} ${call.at} ${call.usable}`} call={call} place={index + 1} />
      ))}
    </Accordion>
  );
}

/** One symbol's exchanges, word for word. They are long, so mount this only once it is asked for. */
export function ModelCalls({
  runId,
  symbol,
  revision,
}: {
  runId: string;
  symbol: string;
  revision: number;
}) {
  const query = useRefresh(useModelCallsQuery({ variables: { id: runId } }), revision);
  return (
    <Loaded query={query} what="the prompts">
      {({ run }) => {
        const calls = (run?.transcript ?? []).filter((call) => (call.symbol ?? symbol) === symbol);
        if (calls.length === 0) return <Nothing>No model has answered about {symbol}.</Nothing>;
        return <Exchanges key={symbol} calls={calls} />;
      }}
    </Loaded>
  );
}
