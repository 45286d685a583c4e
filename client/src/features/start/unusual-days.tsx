import { Text, UnstyledButton } from '@mantine/core';
import { IconCalendarSearch, IconZoomQuestion } from '@tabler/icons-react';
import { useDesk } from '../../api/desk.ts';
import { useUnusualDaysQuery } from '../../api/generated.ts';
import { addDays, formatDay } from '../../finance/dates.ts';
import { Change, Quantity } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import classes from './start.module.css';

const SPAN_DAYS = 730;
const SHOWN_DAYS = 10;

interface Props {
  symbol: string | undefined;
  chosen: string | undefined;
  onChoose: (date: string) => void;
}

function DayList({ symbol, chosen, onChoose }: Props & { symbol: string }) {
  // An exchange east of Greenwich is already in tomorrow.
  const to = addDays(useDesk().now.slice(0, 10), 1);
  const query = useUnusualDaysQuery({ variables: { symbol, from: addDays(to, -SPAN_DAYS), to } });
  return (
    <Loaded query={query} what="its unusual days" height={240}>
      {({ instrument }) => {
        if (!instrument) {
          return (
            <Empty icon={IconZoomQuestion} title={`No source knows ${symbol}`}>
              Check its spelling, or type a name and pick from the list.
            </Empty>
          );
        }
        if (instrument.anomalies.length === 0) {
          return (
            <Empty icon={IconCalendarSearch} title="None in the last two years">
              You can still ask about any day of {instrument.name}.
            </Empty>
          );
        }
        return (
          <div>
            <Text component="div" size="sm" c="dimmed" mb={6}>
              <SymbolLink symbol={instrument.symbol} /> · {instrument.name}
            </Text>
            {instrument.anomalies
              .slice(-SHOWN_DAYS)
              .toReversed()
              .map(({ date, change, volumeRatio }) => (
                <UnstyledButton
                  key={date}
                  className={classes.day}
                  aria-pressed={date === chosen}
                  onClick={() => onChoose(date)}
                >
                  <span>{formatDay(date)}</span>
                  <Text span size="xs" c="dimmed">
                    {volumeRatio !== null && (
                      <Quantity value={volumeRatio} decimals={1} suffix="× volume" />
                    )}
                  </Text>
                  <Change value={change} />
                </UnstyledButton>
              ))}
          </div>
        );
      }}
    </Loaded>
  );
}

export function UnusualDays({ symbol, ...choice }: Props) {
  return (
    <Panel title="Recent unusual days">
      {symbol ? (
        <DayList key={symbol} symbol={symbol} {...choice} />
      ) : (
        <Empty icon={IconCalendarSearch} title="Choose a symbol">
          The days on which it moved far more than usual appear here.
        </Empty>
      )}
    </Panel>
  );
}
