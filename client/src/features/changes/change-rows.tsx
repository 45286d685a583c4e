import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type {
  ChangesFragment,
  ComparedCallFragment,
  ComparedFactFragment,
  ComparedViewFragment,
  VerdictPart,
} from '../../api/generated.ts';
import { Percent, Unknown } from '../../finance/numbers.tsx';
import { FactValue } from '../../finance/prose-fact.tsx';
import { lookOfCall } from '../../finance/call.ts';
import { ACTIONS, nodeName, STANCES } from '../../finance/vocabulary.ts';
import { Tag } from '../../ui/tag.tsx';

export interface ChangeRow {
  id: string;
  name: string;
  before: ReactNode;
  after: ReactNode;
}

const NOT_RECORDED = (
  <Text span size="sm" c="dimmed">
    Not recorded
  </Text>
);

const sizeOf = (size: number | null) => (size === null ? 'No trade' : <Percent value={size} />);

const VERDICT_PARTS: Record<VerdictPart, [string, (call: ComparedCallFragment) => ReactNode]> = {
  FINAL_ACTION: ['Final call', (call) => <Tag {...lookOfCall(call)} />],
  MANAGER_ACTION: ['Manager’s call', (call) => <Tag {...ACTIONS[call.managerAction]} />],
  CONFIDENCE: ['Confidence', (call) => <Percent value={call.confidence} />],
  FINAL_SIZE: ['Final size', (call) => sizeOf(call.finalSize)],
  SUGGESTED_SIZE: ['Manager’s size', (call) => sizeOf(call.suggestedSize)],
};

export function verdictRows(
  parts: VerdictPart[],
  previous: ComparedCallFragment,
  current: ComparedCallFragment,
): ChangeRow[] {
  return parts.map((id) => {
    const [name, show] = VERDICT_PARTS[id];
    return { id, name, before: show(previous), after: show(current) };
  });
}

function viewOf(view: ComparedViewFragment | null): ReactNode {
  if (!view) return NOT_RECORDED;
  if (view.status === 'FAILED') return <Tag tone="loss" label="Failed" />;
  if (view.status === 'NO_DATA') return <Tag label="No data" />;
  return (
    <span>
      {view.stance && <Tag {...STANCES[view.stance]} />}{' '}
      {view.confidence !== null && <Percent value={view.confidence} />}
    </span>
  );
}

export function reportRows(reports: ChangesFragment['reports']): ChangeRow[] {
  return reports.map(({ agent, before, after }) => ({
    id: agent,
    name: nodeName(agent),
    before: viewOf(before),
    after: viewOf(after),
  }));
}

function readingOf(fact: ComparedFactFragment | null): ReactNode {
  if (!fact) return NOT_RECORDED;
  if (fact.unit === 'TEXT') return fact.text;
  return fact.value === null ? (
    <Unknown reason={fact.text ?? undefined} />
  ) : (
    <FactValue fact={fact} />
  );
}

export function factRows(facts: ChangesFragment['facts']): ChangeRow[] {
  return facts.map(({ key, label, before, after }) => ({
    id: key,
    name: label,
    before: readingOf(before),
    after: readingOf(after),
  }));
}
