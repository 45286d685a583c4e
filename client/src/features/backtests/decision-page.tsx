import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BacktestInspectionFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Change, Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { BacktestTag, EngineTags } from './backtest-tags.tsx';
import { DecisionCall, whyNoAlpha } from './decision-call.tsx';
import { Reasoning } from './reasoning.tsx';
import { periodOf } from './words.ts';

interface Props {
  decision: BacktestInspectionFragment;
}

function Outcome({ decision }: Props) {
  const { price, confidence, finalSize, fill, unfilled, grade, pending, forecast } = decision;
  const bought = fill && (
    <>
      <Quantity value={fill.quantity} decimals={2} /> on {formatDay(fill.date)}, for{' '}
      <Money value={fill.commission} /> in commission
    </>
  );
  return (
    <Panel title="What it did, and what came of it">
      <Stack gap="sm">
        <Stats>
          <Stat label="Close">
            <Money value={price} />
          </Stat>
          <Stat label="Confidence">
            <Percent value={confidence} decimals={0} />
          </Stat>
          <Stat label="Size" hint={finalSize === null ? 'No trade' : 'Of its account'}>
            <Percent value={finalSize} unknown="No trade" />
          </Stat>
          <Stat label="Filled at" hint={bought ?? 'No trade'}>
            <Money value={fill?.price} unknown="No trade" />
          </Stat>
          <Stat
            label="Alpha"
            hint={
              grade &&
              `Its return less ${grade.benchmark ?? 'its benchmark'}’s, ${periodOf({ from: grade.entryDate, to: grade.exitDate })}`
            }
          >
            <Change value={grade?.alpha} unknown={whyNoAlpha(decision)} />
          </Stat>
          {forecast && (
            <Stat
              label="Trend forecast"
              hint={
                <>
                  against <Change value={forecast.actualReturn} /> that came
                </>
              }
            >
              <Change value={forecast.expectedReturn} />
            </Stat>
          )}
        </Stats>
        {(unfilled ?? pending) && (
          <Text size="sm" c="dimmed">
            {unfilled} {pending}
          </Text>
        )}
      </Stack>
    </Panel>
  );
}

export function DecisionPage({ decision, children }: Props & { children: ReactNode }) {
  const { symbol, date, backtest, failure, details } = decision;
  const tags = (
    <>
      <DecisionCall decision={decision} />
      <BacktestTag />
      <EngineTags backtest={backtest} />
    </>
  );
  const back = (
    <LinkButton to="/backtests/$id" params={{ id: backtest.id }} variant="default" size="xs">
      The whole backtest
    </LinkButton>
  );
  const rebuilt =
    details?.origin === 'REBUILT' &&
    'Its reasons were worked out again just now, from the same facts and to the same result.';
  const lead = (
    <>
      One decision of a backtest on <SymbolLink symbol={symbol} />. {rebuilt}
    </>
  );
  return (
    <Page title={`${symbol} on ${formatDay(date)}`} tags={tags} lead={lead} actions={back}>
      {failure === null ? (
        <Outcome decision={decision} />
      ) : (
        <Notice kind="failure" title="No decision was made, and nothing was traded">
          {failure}
        </Notice>
      )}
      {details?.notice && <Notice kind="caution">{details.notice}</Notice>}
      {details?.reasoning && <Reasoning reasoning={details.reasoning} />}
      {children}
    </Page>
  );
}
