import { Text, Timeline } from '@mantine/core';
import type { Depth } from '../../api/generated.ts';
import { DEPTHS } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';

const RESEARCH: Record<Depth, string> = {
  FAST: 'The technical and news analysts each take a side.',
  PRO: 'The market, technical, fundamental and news analysts each take a side.',
  MAX: 'The market, technical, fundamental, news, sentiment and forecast analysts each take a side.',
};

export function DecisionSteps({ depth }: { depth: Depth }) {
  const steps = Object.entries({
    Facts: 'Code gathers prices, indicators, filings and headlines, each with its source and time.',
    Research: RESEARCH[depth],
    Debate: depth !== 'FAST' && 'A bull and a bear argue from the same research.',
    Judge: depth === 'MAX' && 'Both cases are cross-examined and given a strength.',
    Call: 'The manager says BUY, HOLD or SELL, and what would change that.',
    'Risk gate': 'Code sizes the trade, sets a stop and a target, and can overrule the manager.',
  }).filter(([, text]) => text);
  return (
    <Panel title={`How a ${DEPTHS[depth]} run decides`}>
      <Timeline active={steps.length} bulletSize={12} lineWidth={2}>
        {steps.map(([name, text]) => (
          <Timeline.Item key={name} title={name}>
            <Text size="sm" c="dimmed">
              {text}
            </Text>
          </Timeline.Item>
        ))}
      </Timeline>
    </Panel>
  );
}
