import type { Depth, Outlook } from '../decisions/depths.ts';
import { InvalidInputError } from '../failures/refusals.ts';
import type { RiskLimits } from '../risk/exposure.ts';
import type { Engine } from '../runs/run.ts';
import { formatNumber } from '../text/formats.ts';
import { daysBetween, type Day } from '../time/day.ts';

/** How often the desk decides. Each is also the outlook that suits it. */
export type Step = Outlook;

/** Each is a fraction: of a fill's value, and of its price. */
export interface Costs {
  commission: number;
  slippage: number;
}

/** Five basis points each: a cautious guess for small orders in liquid shares. */
export const DEFAULT_COSTS: Costs = { commission: 0.0005, slippage: 0.0005 };

export interface BacktestRequest extends Costs {
  symbols: string[];
  from: Day;
  to: Day;
  step: Step;
  engine: Engine;
  depth: Depth;
  outlook: Outlook;
  /** Whether the news analyst gets headlines. */
  news: boolean;
}

/** All that fixes a backtest's result, besides the market's data and a model's replies. */
export interface BacktestTerms extends BacktestRequest {
  limits: RiskLimits;
  benchmark: string;
}

export const MAX_SYMBOLS = 100;
export const MAX_YEARS = 20;
/** Minutes of work under RULES; up to 20,000 calls to a model. */
export const MAX_DECISIONS: Record<Engine, number> = { RULES: 30_000, MODEL: 2000 };
/** Anything higher is likelier a percentage than a fraction. */
export const MAX_COST = 0.05;

/** In calendar days, on average, where there are holidays. */
const LONGEST_STEP_DAYS: Record<Step, number> = { DAY: 1.47, WEEK: 7, MONTH: 30.5 };

/** All that can be refused without reading a price. */
export function checkRequest(request: BacktestRequest, today: Day): void {
  const { symbols, from, to } = request;
  const problems: [boolean, string][] = [
    [
      symbols.length < 1 || symbols.length > MAX_SYMBOLS,
      `A backtest takes 1 to ${MAX_SYMBOLS} symbols, and this one has ${formatNumber(symbols.length)}.`,
    ],
    [from >= to, `The period must start before it ends, and this one is from ${from} to ${to}.`],
    [to > today, `${to} is in the future: in market time it is ${today}.`],
    [
      daysBetween(from, to) > MAX_YEARS * 365.25,
      `A backtest covers at most ${MAX_YEARS} years, and this one is from ${from} to ${to}.`,
    ],
    ...(['commission', 'slippage'] as const).map((name): [boolean, string] => [
      !(request[name] >= 0 && request[name] <= MAX_COST),
      `The ${name} is a fraction from 0 to ${MAX_COST}, such as 0.0005 for 0.05%, and not ${request[name]}.`,
    ]),
  ];
  const problem = problems.find(([found]) => found);
  if (problem) throw new InvalidInputError(problem[1]);
  const fewestDays = Math.floor(daysBetween(from, to) / LONGEST_STEP_DAYS[request.step]);
  checkDecisionCount(symbols.length * fewestDays, request.engine);
}

export function checkDecisionCount(count: number, engine: Engine): void {
  if (count <= MAX_DECISIONS[engine]) return;
  throw new InvalidInputError(
    `That is ${formatNumber(count)} decisions or more, and a ${engine === 'RULES' ? 'RULES' : 'model'} backtest makes at most ${formatNumber(MAX_DECISIONS[engine])}. Take fewer symbols, a shorter period or a longer step.`,
  );
}
