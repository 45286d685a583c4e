import { Text, Timeline } from '@mantine/core';
import { useDesk } from '../../api/desk.ts';
import type { Depth } from '../../api/generated.ts';
import { DEPTHS } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';

const LIST = new Intl.ListFormat('en-GB');

export function DecisionSteps({ depth }: { depth: Depth }) {
  const plan = useDesk().depthPlans.find((one) => one.depth === depth);
  const steps = Object.entries({
    Facts: 'Code gathers prices, indicators, filings and headlines, each with its source and time.',
    Research: plan && `The ${LIST.format(plan.analysts)} analysts each take a side.`,
    Debate: plan?.debate && 'A bull and a bear argue from the same research.',
    Judge: plan?.judge && 'Both cases are cross-examined and given a strength.',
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
