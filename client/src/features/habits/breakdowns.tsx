import { Group, SegmentedControl, Text } from '@mantine/core';
import { Link, useSearch } from '@tanstack/react-router';
import { useMemo } from 'react';
import type { TraderBehaviorFragment } from '../../api/generated.ts';
import { zoneName } from '../../finance/dates.ts';
import { EMOTIONAL_TAGS } from '../../finance/trade-words.ts';
import { useSetSearch } from '../../ui/url-state.ts';
import { currenciesOf } from './amounts.tsx';
import { Calendar } from './calendar.tsx';
import { dailyResults, WEEKDAYS } from './daily-results.ts';
import classes from './habits.module.css';
import { ResultBars } from './result-bars.tsx';
import { RunningTotal } from './running-total.tsx';

/** More would leave much of the two panels beside theirs empty. */
const FEW_HOURS = 8;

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
          hint="An exit counts under its own tag and its entry’s."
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
          hint="The day on which you entered."
          currency={currency}
          groups={resultsByWeekday.map(({ weekday, ...results }) => ({
            ...results,
            key: String(weekday),
            label: WEEKDAYS[weekday - 1],
          }))}
        />
        <ResultBars
          by="hour"
          hint={`When you entered, in ${zoneName(timeZone)}.`}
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
