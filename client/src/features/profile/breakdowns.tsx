import { Group, SegmentedControl, Text } from '@mantine/core';
import { Link, useSearch } from '@tanstack/react-router';
import { useMemo } from 'react';
import type { TraderBehaviorFragment } from '../../api/generated.ts';
import { EMOTIONAL_TAGS } from '../../finance/trade-words.ts';
import { useSetSearch } from '../../ui/url-state.ts';
import { Calendar } from './calendar.tsx';
import { dailyResults, WEEKDAYS } from './daily-results.ts';
import classes from './profile.module.css';
import { ResultBars } from './result-bars.tsx';
import { RunningTotal } from './running-total.tsx';

/** More would leave much of the two panels beside theirs empty. */
const FEW_HOURS = 8;

/** Those in which most days had a result come first. */
function currenciesOf({ realizedPnl, resultsByDay }: TraderBehaviorFragment): string[] {
  const daysIn = (currency: string) =>
    resultsByDay.filter(({ pnl }) => pnl.some((each) => each.currency === currency)).length;
  return realizedPnl
    .map(({ currency }) => currency)
    .toSorted((one, other) => daysIn(other) - daysIn(one));
}

interface Props {
  behavior: TraderBehaviorFragment;
  timeZone: string;
}

/** Results over time and by kind, in one currency at a time. */
export function Breakdowns({ behavior, timeZone }: Props) {
  const { resultsByDay, resultsByTag, resultsByHour, resultsByWeekday } = behavior;
  const asked = useSearch({ from: '/profile' }).currency;
  const setSearch = useSetSearch();
  const currencies = currenciesOf(behavior);
  const currency = currencies.find((each) => each === asked) ?? currencies[0] ?? '';
  const days = useMemo(() => dailyResults(resultsByDay, currency), [resultsByDay, currency]);
  if (days.length === 0) return null;
  return (
    <>
      {currencies.length > 1 && (
        <Group gap="xs">
          <SegmentedControl
            aria-label="Currency"
            size="xs"
            data={currencies}
            value={currency}
            onChange={(chosen) => void setSearch({ currency: chosen })}
          />
          <Text size="xs" c="dimmed">
            The results below are in {currency}. Exits and win rates count every currency.
          </Text>
        </Group>
      )}
      <div className={classes.halves}>
        <RunningTotal days={days} currency={currency} />
        <Calendar days={days} currency={currency} />
      </div>
      <div className={classes.breakdowns} data-many-hours={resultsByHour.length > FEW_HOURS}>
        <ResultBars
          by="tag"
          hint="That of the entry, and that of the exit."
          currency={currency}
          groups={resultsByTag.map(({ tag, ...results }) => ({
            ...results,
            key: tag ?? '',
            label: tag ? (
              <Link to="/journal" search={{ view: 'round-trips', tag }}>
                {EMOTIONAL_TAGS[tag].label}
              </Link>
            ) : (
              'No tag'
            ),
          }))}
        />
        <ResultBars
          by="weekday"
          hint="Of the entry."
          currency={currency}
          groups={resultsByWeekday.map(({ weekday, ...results }) => ({
            ...results,
            key: String(weekday),
            label: WEEKDAYS[weekday - 1],
          }))}
        />
        <ResultBars
          by="hour"
          hint={`Of the entry, in ${timeZone}.`}
          empty="Your entries have dates and no times, so there is nothing to tell by the hour."
          currency={currency}
          groups={resultsByHour.map(({ hour, ...results }) => ({
            ...results,
            key: String(hour),
            label: `${String(hour).padStart(2, '0')}:00`,
          }))}
        />
      </div>
    </>
  );
}
