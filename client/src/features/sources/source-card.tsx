import { Group, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Needs } from '../../api/access.tsx';
import type { SourceStatusFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { Meter } from '../../ui/meter.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Tag } from '../../ui/tag.tsx';
import { isUnused, meaningOf, NEEDS, PERIODS, STATES } from './source-words.ts';
import classes from './sources.module.css';

function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <>
      <Text component="dt" size="sm" c="dimmed">
        {label}
      </Text>
      <Text component="dd" size="sm">
        {children}
      </Text>
    </>
  );
}

function Quotas({ quotas }: Pick<SourceStatusFragment, 'quotas'>) {
  // One for each second is full again before anyone has read it.
  const shown = quotas.length > 1 ? quotas.filter(({ period }) => period !== 'SECOND') : quotas;
  if (shown.length === 0) return 'No limit is known';
  return (
    <Stack gap={6}>
      {shown.map(({ limit, period, remaining }) => (
        <Stack key={period} gap={2}>
          <span>
            <Quantity value={remaining} /> left of <Quantity value={limit} /> {PERIODS[period]}
          </span>
          <Meter value={remaining / limit} />
        </Stack>
      ))}
    </Stack>
  );
}

function Activity({ source }: { source: SourceStatusFragment }) {
  const { lastAnswerAt, lastError, quotas } = source;
  return (
    <dl className={classes.record}>
      <Row label="Last answer">{lastAnswerAt ? formatInstant(lastAnswerAt) : 'None yet'}</Row>
      <Row label="Last error">
        {lastError ? (
          <>
            {formatInstant(lastError.at)}
            <br />
            {lastError.message}
          </>
        ) : (
          'None'
        )}
      </Row>
      <Row label="Quota">
        <Quotas quotas={quotas} />
      </Row>
    </dl>
  );
}

function KeyLinks({ source }: { source: SourceStatusFragment }) {
  const { name, state, keySetting, keyUrl } = source;
  if (keySetting === null)
    return (
      <Text size="sm" c="dimmed" mt="auto">
        It needs no key.
      </Text>
    );
  const action = state === 'NO_KEY' ? 'Add its key' : 'Change its key';
  return (
    <Group gap="2px 16px" fz="sm" mt="auto">
      <Link to="/settings" search={{ field: keySetting }} aria-label={`${action}: ${name}`}>
        {action}
      </Link>
      {state === 'NO_KEY' && <OutsideLink url={keyUrl}>{`Get one from ${name}`}</OutsideLink>}
    </Group>
  );
}

export function SourceCard({ source, marked }: { source: SourceStatusFragment; marked: boolean }) {
  const { key, name, serves, state, rests, lastAnswerAt, lastError } = source;
  const meaning = meaningOf(source);
  return (
    <article id={key} className={classes.card} aria-label={name} data-marked={marked || undefined}>
      <div>
        <Group justify="space-between" gap="xs">
          <Title order={3}>{name}</Title>
          <Tag {...STATES[state]} />
        </Group>
        <Text size="sm" c="dimmed">
          {serves.map((need) => NEEDS[need]).join(' · ')}
        </Text>
      </div>
      {meaning && <Text size="sm">{meaning}</Text>}
      {!isUnused(state) &&
        rests.map(({ topic, reason, until }) => (
          <Text key={topic} size="sm">
            Requests for {topic} rest until {formatInstant(until)}: {reason}.
          </Text>
        ))}
      {(!isUnused(state) || lastAnswerAt || lastError) && <Activity source={source} />}
      <Needs scope="ADMIN_OR_LOCAL">
        <KeyLinks source={source} />
      </Needs>
    </article>
  );
}
