import { Group } from '@mantine/core';
import type { BacktestStateFragment } from '../../api/generated.ts';
import { Cost } from '../../finance/cost.tsx';
import { Percent, Quantity } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DEPTHS, OUTLOOKS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Points } from '../../ui/points.tsx';
import { Tag } from '../../ui/tag.tsx';
import { BacktestActions } from './backtest-actions.tsx';
import { BacktestTag, EngineTags } from './backtest-tags.tsx';
import { DecisionList } from './decision-list.tsx';
import { BacktestPerformance } from './performance.tsx';
import { BacktestProgress } from './progress.tsx';
import { BacktestRecord } from './record.tsx';
import { periodOf, STEPS, titleOf } from './words.ts';

interface Props {
  backtest: BacktestStateFragment;
}

function Terms({ backtest }: Props) {
  const { step, depth, outlook, news, commission, slippage, engine, usage } = backtest;
  return (
    <>
      {STEPS[step]}, {periodOf(backtest)} · {DEPTHS[depth]}, {OUTLOOKS[outlook]} ahead ·{' '}
      {news ? 'with' : 'without'} news · <Percent value={commission} decimals={4} /> commission,{' '}
      <Percent value={slippage} decimals={4} /> slippage
      {engine === 'MODEL' && (
        <>
          {' · '}
          <Quantity value={usage.modelCalls} /> model calls, <Cost usage={usage} />
        </>
      )}
    </>
  );
}

export function BacktestReport({ backtest }: Props) {
  const { status, symbols, warnings, doneCount, finishedAt } = backtest;
  useAnnouncement(`Backtest ${RUN_STATUSES[status].label.toLowerCase()}.`);
  const tags = (
    <>
      <Tag {...RUN_STATUSES[status]} />
      <BacktestTag />
      <EngineTags backtest={backtest} />
    </>
  );
  return (
    <Page
      title={titleOf(backtest)}
      tags={tags}
      lead={<Terms backtest={backtest} />}
      actions={<BacktestActions backtest={backtest} />}
    >
      {status !== 'COMPLETED' && <BacktestProgress backtest={backtest} />}
      {doneCount > 0 && <BacktestPerformance backtest={backtest} />}
      <Notice kind="caution" title="Before you believe it">
        <Points points={warnings.map(({ message }) => message)} />
      </Notice>
      {doneCount > 0 && finishedAt && <BacktestRecord key={doneCount} backtest={backtest} />}
      {doneCount > 0 && <DecisionList backtest={backtest} />}
      <Panel title="Symbols">
        <Group gap="4px 16px">
          {symbols.map((symbol) => (
            <SymbolLink key={symbol} symbol={symbol} />
          ))}
        </Group>
      </Panel>
    </Page>
  );
}
