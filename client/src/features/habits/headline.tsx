import type { BehaviorMeasureKind, TraderBehaviorFragment } from '../../api/generated.ts';
import { Percent, quantityText } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';
import { Amounts, turned } from './amounts.tsx';
import { TOO_FEW } from './measures.tsx';
import classes from './habits.module.css';

export function Headline({ behavior }: { behavior: TraderBehaviorFragment }) {
  const { realizedPnl, winRate, tradeCount, closedCount, measures } = behavior;
  const averageOf = (kind: BehaviorMeasureKind) =>
    measures.find((each) => each.kind === kind)?.amounts ?? [];
  return (
    <Panel
      title="Results"
      hint={`From ${counted(tradeCount, 'trade')}, of which ${quantityText(closedCount)} closed shares.`}
    >
      <div className={classes.headline}>
        <Stats>
          <Stat label="Realized result" hint="Net of fees">
            <Amounts amounts={realizedPnl} unknown="No trade has closed" />
          </Stat>
          <Stat label="Win rate" hint="Exits that made money">
            <Percent value={winRate} decimals={1} unknown={TOO_FEW} />
          </Stat>
          <Stat label="Average win">
            <Amounts amounts={averageOf('AVERAGE_WIN')} unknown={TOO_FEW} />
          </Stat>
          <Stat label="Average loss">
            <Amounts amounts={turned(averageOf('AVERAGE_LOSS'))} unknown={TOO_FEW} />
          </Stat>
        </Stats>
      </div>
    </Panel>
  );
}
