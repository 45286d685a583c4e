import { ActionIcon, Group, NativeSelect, VisuallyHidden } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { Link, useSearch } from '@tanstack/react-router';
import { formatDay } from '../../finance/dates.ts';
import { Money, moneyText, roundedChangeText } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { useSetSearch } from '../../ui/url-state.ts';
import { moneyOf } from './amounts.tsx';
import { WEEKDAYS, weeksOf, type DailyResult } from './daily-results.ts';
import classes from './habits.module.css';

const monthFormat = new Intl.DateTimeFormat('en-US', {
  year: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});
const monthName = (month: string) => monthFormat.format(new Date(month));

/** Of the day's colour, in per cent. Any more and its text would be hard to read. */
const TINT = { least: 8, most: 30 };

function Day({ day, largest, currency }: { day: DailyResult; largest: number; currency: string }) {
  const { date, result } = day;
  const tint = TINT.least + (TINT.most - TINT.least) * (Math.abs(result) / (largest || 1));
  const tone = colorOf(result === 0 ? 'neutral' : result > 0 ? 'gain' : 'loss');
  const words = `${formatDay(date)}: ${moneyText(moneyOf(result, currency))}`;
  return (
    <Link
      to="/journal"
      search={{ from: date, to: date }}
      preload={false}
      title={words}
      style={{ background: `color-mix(in srgb, ${tone} ${tint}%, ${colorOf('surface')})` }}
    >
      <span aria-hidden>{Number(date.slice(8))}</span>
      <b aria-hidden>{roundedChangeText(result)}</b>
      <VisuallyHidden>{words}</VisuallyHidden>
    </Link>
  );
}

function MonthPicker({ months, month }: { months: string[]; month: string }) {
  const setSearch = useSetSearch();
  const step = (by: number, label: string, Icon: typeof IconChevronLeft) => {
    const next = months[months.indexOf(month) + by];
    return (
      // Not `disabled`, which would drop the focus at the last month.
      <ActionIcon
        variant="default"
        size="input-xs"
        aria-label={label}
        aria-disabled={!next}
        data-disabled={!next || undefined}
        onClick={() => next && void setSearch({ month: next })}
      >
        <Icon size={16} aria-hidden />
      </ActionIcon>
    );
  };
  return (
    <Group gap={6} wrap="nowrap">
      {step(-1, 'Earlier month', IconChevronLeft)}
      <NativeSelect
        size="xs"
        aria-label="Month"
        data={months.map((value) => ({ value, label: monthName(value) }))}
        value={month}
        onChange={({ currentTarget }) => void setSearch({ month: currentTarget.value })}
      />
      {step(1, 'Later month', IconChevronRight)}
    </Group>
  );
}

/** One month of daily results. It offers only the months that have any, and starts at the last. */
export function Calendar({ days, currency }: { days: DailyResult[]; currency: string }) {
  const asked = useSearch({ from: '/profile' }).month;
  const months = [...new Set(days.map(({ date }) => date.slice(0, 7)))];
  const month = months.find((each) => each === asked) ?? months.at(-1);
  if (!month) return null;
  const own = days.filter(({ date }) => date.startsWith(month));
  const largest = Math.max(...own.map(({ result }) => Math.abs(result)));
  const sum = own.reduce((total, { result }) => total + result, 0);
  const hint = (
    <>
      <Money value={moneyOf(sum, currency)} signed />:{' '}
      {counted(own.filter(({ result }) => result > 0).length, 'day')} up,{' '}
      {own.filter(({ result }) => result < 0).length} down.
    </>
  );
  return (
    <Panel title="Calendar" hint={hint} aside={<MonthPicker months={months} month={month} />}>
      <table className={classes.calendar} aria-label={`Daily results of ${monthName(month)}`}>
        <thead>
          <tr>
            {WEEKDAYS.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr key={week.find(Boolean)}>
              {week.map((date, weekday) => {
                const day = own.find((each) => each.date === date);
                return (
                  <td key={WEEKDAYS[weekday]}>
                    {day ? (
                      <Day day={day} largest={largest} currency={currency} />
                    ) : (
                      date && <div>{Number(date.slice(8))}</div>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
