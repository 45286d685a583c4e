import { Box, Divider, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RiskEffect, VerdictFragment } from '../../api/generated.ts';
import { isAvoid, lookOfCall } from '../../finance/call.ts';
import { formatDay } from '../../finance/dates.ts';
import { SimulatedTag } from '../../finance/labels.tsx';
import { Money } from '../../finance/numbers.tsx';
import { Prose, ProsePoints } from '../../finance/prose.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { ForecastChart } from './forecast-chart.tsx';
import { TradePlan } from './trade-plan.tsx';

const MEANINGS = {
  BUY: 'Expected to beat its benchmark',
  HOLD: 'No trade',
  SELL: 'Expected to trail its benchmark: sell it, or avoid it',
  AVOID: 'Expected to trail its benchmark, and you held none to sell',
};

function flagsOf({ riskFlags }: VerdictFragment, effect: RiskEffect) {
  return riskFlags.filter((flag) => flag.effect === effect);
}

export function Verdict({ decision, offer }: { decision: VerdictFragment; offer: ReactNode }) {
  const { instrument, managerAction, finalAction, changeConditions, figures } = decision;
  const overridden = managerAction !== finalAction;
  const call = lookOfCall(decision);
  const notices = [...flagsOf(decision, 'RESIZE'), ...flagsOf(decision, 'NOTICE')];
  // It puts the size itself in doubt, so it stands above the size.
  const uncapped = notices.find(({ rule }) => rule === 'PORTFOLIO_UNAVAILABLE');
  const otherFlags = notices.filter((flag) => flag !== uncapped);
  const besides = overridden ? 'the override' : uncapped && 'the skipped caps';
  return (
    <Panel title="Verdict" untitled>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl" verticalSpacing="lg">
        <Stack gap="md">
          <Group gap="4px 16px">
            <Title
              order={2}
              fz={44}
              lh={1}
              fw={750}
              lts="-0.02em"
              c={colorOf(call.tone)}
              flex="none"
            >
              {call.label}
            </Title>
            <Box flex="1 1 13rem">
              <Text component="div" fw={620}>
                <SymbolLink symbol={instrument.symbol} /> · {instrument.name}{' '}
                <SimulatedTag simulated={instrument.simulated} />
              </Text>
              <Text size="sm" c="dimmed">
                {MEANINGS[isAvoid(decision) ? 'AVOID' : finalAction]}
              </Text>
              <Text size="sm" c="dimmed">
                Closed at <Money value={decision.price} /> on {formatDay(decision.priceDate)}
              </Text>
            </Box>
          </Group>
          {overridden && (
            <Notice kind="caution" title={`Manager: ${managerAction} → Final: ${call.label}`}>
              {flagsOf(decision, 'OVERRIDE')
                .map(({ message }) => message)
                .join(' ')}
            </Notice>
          )}
          {uncapped && <Notice kind="caution">{uncapped.message}</Notice>}
          <TradePlan decision={decision} />
          {offer}
          <div>
            <Title order={3} mb={4}>
              {overridden
                ? `The manager’s case for ${managerAction}`
                : 'Thesis: the manager’s reasons'}
            </Title>
            <Text size="sm" lh={1.55}>
              <Prose text={decision.thesis} figures={figures} field="thesis" />
            </Text>
          </div>
        </Stack>
        <ForecastChart decision={decision} />
      </SimpleGrid>
      <Divider my="md" color={colorOf('border')} />
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl" verticalSpacing="md">
        <Stack gap={6}>
          <Title order={3}>What would change the call</Title>
          <ProsePoints
            points={changeConditions.map(conditionText)}
            figures={figures}
            field="changeConditions"
          />
          {changeConditions.length === 0 && <Nothing>The manager named nothing plausible.</Nothing>}
        </Stack>
        <Stack gap={6}>
          <Title order={3}>Risk flags</Title>
          {otherFlags.map(({ rule, message }) => (
            <Notice key={message} kind={rule === 'STALE_PRICE' ? 'caution' : 'info'}>
              {message}
            </Notice>
          ))}
          {otherFlags.length === 0 && (
            <Nothing>{besides ? `None besides ${besides}.` : 'The risk gate raised none.'}</Nothing>
          )}
        </Stack>
      </SimpleGrid>
    </Panel>
  );
}

const WATCHED = { PRICE: 'close', RSI14: 'RSI', MACD_HISTOGRAM: 'MACD histogram' };

/** A model's words may leave out the level or date that it gave beside them. */
function conditionText({
  kind,
  comparison,
  level,
  date,
  text,
}: VerdictFragment['changeConditions'][number]): string {
  if (kind === 'OTHER' || level === '0' || /\d/.test(text)) return text;
  if (kind === 'DATE') return date ? `${text} (${formatDay(date)})` : text;
  return `${text} (proposed: ${WATCHED[kind]} ${comparison?.toLowerCase()} ${level})`;
}
