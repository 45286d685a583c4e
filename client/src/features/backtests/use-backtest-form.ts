import { useSearch } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import type { BacktestStartInput } from '../../api/generated.ts';
import { addDays } from '../../finance/dates.ts';
import { listIn, useSetSearch } from '../../ui/url-state.ts';
import { isOn, useUrlForm } from '../../ui/use-url-form.ts';

/** In per cent, as the form takes costs. */
const DEFAULT_COST = '0.05';
const MAX_COST = 5;
const YEAR_DAYS = 365;

export function costProblem(percent: string): string | null {
  const valid = /^\d*\.?\d+$/.test(percent.trim()) && Number(percent) <= MAX_COST;
  return valid ? null : `Give a percentage from 0 to ${MAX_COST}.`;
}

const fractionOf = (percent: string) => Number(`${percent.trim()}e-2`);

/** The form's values live in the URL. `input` is null until they can be sent. */
export function useBacktestForm() {
  const { now, defaultDepth } = useDesk();
  const [form, edit] = useUrlForm(useSearch({ from: '/backtests' }), useSetSearch());
  const { to = addDays(now.slice(0, 10), -1), step = 'WEEK' } = form;
  const values = {
    symbols: listIn(form.symbols),
    from: form.from ?? addDays(to, -YEAR_DAYS),
    to,
    step,
    engine: form.engine ?? 'RULES',
    depth: form.depth ?? defaultDepth,
    outlook: form.outlook ?? step,
    news: isOn(form.news ?? 'true'),
    commission: form.commission ?? DEFAULT_COST,
    slippage: form.slippage ?? DEFAULT_COST,
  };
  const { symbols, commission, slippage } = values;
  const ready = symbols.length > 0 && !costProblem(commission) && !costProblem(slippage);
  const input: BacktestStartInput | null = ready
    ? { ...values, commission: fractionOf(commission), slippage: fractionOf(slippage) }
    : null;
  return { values, input, edit };
}

export type BacktestFormState = ReturnType<typeof useBacktestForm>;
