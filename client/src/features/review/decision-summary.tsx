import { Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { ReviewedFragment } from '../../api/generated.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { CallTag } from '../../finance/labels.tsx';
import { Money } from '../../finance/numbers.tsx';
import { Prose } from '../../finance/prose.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';

interface Props {
  decision: ReviewedFragment;
  /** Its confidence, size, stop and target. */
  plan: ReactNode;
}

export function DecisionSummary({ decision, plan }: Props) {
  const { instrument, run, riskFlags } = decision;
  const evidence = (
    <Link to="/runs/$id" params={{ id: run.id }} search={{ symbol: instrument.symbol }}>
      See its evidence
    </Link>
  );
  return (
    <Panel title="The decision" aside={evidence}>
      <Stack gap="md">
        <div>
          <Group gap="xs">
            <CallTag {...decision} />
            <Text fz="xl" fw={680}>
              {instrument.name}
            </Text>
            <SymbolLink symbol={instrument.symbol} />
          </Group>
          <Text size="sm" c="dimmed">
            Decided {formatInstant(decision.asOf)}, on the close of <Money value={decision.price} />{' '}
            on {formatDay(decision.priceDate)}
          </Text>
        </div>
        {plan}
        {riskFlags.map(({ rule, message }) => (
          <Notice
            key={message}
            kind={rule === 'STALE_PRICE' || rule === 'PORTFOLIO_UNAVAILABLE' ? 'caution' : 'info'}
          >
            {message}
          </Notice>
        ))}
        <Text size="sm" lh={1.55}>
          <Prose text={decision.thesis} figures={decision.figures} field="thesis" />
        </Text>
      </Stack>
    </Panel>
  );
}
