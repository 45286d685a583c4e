import type { AnalystSpec } from './analyst-spec.ts';
import { forecastAnalyst } from './forecast.ts';
import { fundamentalAnalyst } from './fundamental.ts';
import { marketAnalyst } from './market.ts';
import { newsAnalyst } from './news.ts';
import { sentimentAnalyst } from './sentiment.ts';
import { technicalAnalyst } from './technical.ts';

/** In the order in which they speak. A name is stored with each report, so it must never change. */
export const ANALYST_SPECS = {
  market: marketAnalyst,
  technical: technicalAnalyst,
  fundamental: fundamentalAnalyst,
  news: newsAnalyst,
  sentiment: sentimentAnalyst,
  forecast: forecastAnalyst,
};

export type Analyst = keyof typeof ANALYST_SPECS;

const isAnalyst = (name: string): name is Analyst => Object.hasOwn(ANALYST_SPECS, name);

export const ANALYSTS: readonly Analyst[] = Object.keys(ANALYST_SPECS).filter(isAnalyst);

/** Null for a node or an agent that is no analyst. */
export function specOf(name: string): AnalystSpec | null {
  return isAnalyst(name) ? ANALYST_SPECS[name] : null;
}
