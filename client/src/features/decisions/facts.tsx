import { Group, Tabs, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useMemo } from 'react';
import type { FactFragment } from '../../api/generated.ts';
import { formatAge, formatInstant } from '../../finance/dates.ts';
import { FactValue } from '../../finance/prose-fact.tsx';
import { FACT_TOPICS } from '../../finance/vocabulary.ts';
import { CsvButton } from '../../ui/csv-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useSetSearch } from '../../ui/url-state.ts';

function FactName({ fact: { label, unit, value, text, url } }: { fact: FactFragment }) {
  if (unit === 'TEXT') {
    return (
      <>
        <Text size="xs" c="dimmed">
          {label}
        </Text>
        <OutsideLink url={url}>{text ?? ''}</OutsideLink>
      </>
    );
  }
  return (
    <>
      {label}
      {value === null && (
        <Text size="xs" c="dimmed">
          {text}
        </Text>
      )}
    </>
  );
}

const columnsAt = (asOf: string): Column<FactFragment>[] => [
  {
    header: 'Fact',
    meta: { wide: true },
    cell: ({ row }) => <FactName fact={row.original} />,
  },
  {
    header: 'Value',
    meta: { numeric: true, width: '14%' },
    cell: ({ row }) => <FactValue fact={row.original} />,
  },
  {
    header: 'Source',
    meta: { width: '20%' },
    cell: ({ row }) => (
      <Text size="xs" c="dimmed">
        {row.original.source}
      </Text>
    ),
  },
  {
    header: 'Age',
    meta: { numeric: true, width: '16%' },
    cell({ row: { original: fact } }) {
      const [age, title] = fact.undated
        ? ['unknown', `Found on ${formatInstant(fact.asOf)}`]
        : [formatAge(fact.asOf, asOf), formatInstant(fact.asOf)];
      return fact.stale ? (
        <Tag tone="amber" label={`Stale: ${age}`} title={title} />
      ) : (
        <Text size="xs" c="dimmed" title={title}>
          {age}
        </Text>
      );
    },
  },
];

const csvRowOf = (fact: FactFragment) => ({
  symbol: fact.symbol,
  topic: fact.topic,
  key: fact.key,
  label: fact.label,
  value: fact.value,
  unit: fact.unit,
  currency: fact.currency,
  text: fact.text,
  url: fact.url,
  source: fact.source,
  asOf: fact.asOf,
  stale: String(fact.stale),
});

export function Facts({ facts, asOf }: { facts: FactFragment[]; asOf: string }) {
  const asked = useSearch({ strict: false }).facts;
  const setSearch = useSetSearch();
  const topics = Object.entries(FACT_TOPICS).filter(([topic]) =>
    facts.some((fact) => fact.topic === topic),
  );
  const [shown] = topics.find(([topic]) => topic === asked) ?? topics[0] ?? [];
  const rows = facts.filter(({ topic }) => topic === shown);
  const worded = rows.every(({ unit }) => unit === 'TEXT');
  const columns = useMemo(
    () => columnsAt(asOf).filter(({ header }) => header !== 'Value' || !worded),
    [asOf, worded],
  );
  if (!shown) return null;
  const staleCount = facts.filter(({ stale }) => stale).length;
  return (
    <Panel
      title="Facts"
      hint={`All that the agents were told. Ages are counted back from ${formatInstant(asOf)}.`}
      aside={
        <Group gap="sm">
          {staleCount > 0 && <Tag tone="amber" label={`${staleCount} of ${facts.length} stale`} />}
          <CsvButton
            name={`facts-${facts[0]?.symbol}`}
            rows={() => Promise.resolve(facts.map(csvRowOf))}
          />
        </Group>
      }
    >
      <Tabs
        value={shown}
        onChange={(topic) => void setSearch({ facts: topic ?? undefined })}
        variant="pills"
      >
        <Tabs.List mb="md">
          {topics.map(([topic, name]) => (
            <Tabs.Tab key={topic} value={topic}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {topics.map(([topic, name]) => (
          <Tabs.Panel key={topic} value={topic}>
            {topic === shown && (
              <DataTable label={name} columns={columns} rows={rows} rowId={({ key }) => key} />
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Panel>
  );
}
