import { OUTLOOKS, type Outlook } from '../decisions/depths.ts';
import type { ForecastCall } from '../grading/call.ts';
import { meanOf, type Estimate } from './estimate.ts';
import { evidenceOf } from './evidence.ts';

/** Mean absolute errors. Horizons are kept apart, since a month's error dwarfs a day's. */
export interface ForecastRecord {
  outlook: Outlook;
  calls: number;
  error: Estimate;
  noChangeError: Estimate;
  /** By how much the forecast came closer than "no change", call by call. */
  lead: Estimate;
}

export function forecastRecordsOf(calls: readonly ForecastCall[]): ForecastRecord[] {
  return OUTLOOKS.flatMap((outlook) => {
    const checks = calls.flatMap((call) => {
      const { symbol, horizonGrade, forecast } = call;
      if (call.outlook !== outlook || !horizonGrade || !forecast) return [];
      const { entryDate, exitDate } = horizonGrade;
      return { symbol, entryDate, exitDate, ...forecast };
    });
    if (checks.length === 0) return [];
    const evidence = evidenceOf(checks);
    return {
      outlook,
      calls: checks.length,
      error: meanOf(evidence, (check) => check.error),
      noChangeError: meanOf(evidence, (check) => check.noChangeError),
      lead: meanOf(evidence, (check) => check.noChangeError - check.error),
    };
  });
}
