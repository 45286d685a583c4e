import type { Decision } from '../../domain/decisions/decision.ts';
import type { Grade } from '../../domain/grading/grade.ts';
import { gradeWindow } from '../../domain/grading/grade-window.ts';
import { expectedExit } from '../../domain/grading/window.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { readGradingPrices } from './read-prices.ts';

/** An incognito replay's grade, which is worked out when it is read and stored nowhere. */
export async function gradePrivately(
  { privateMarket, clock, settings }: Pick<Desk, 'privateMarket' | 'clock' | 'settings'>,
  { instrument, asOf }: Decision,
): Promise<Grade | null> {
  const [now, tradingDays] = [clock.now(), settings.get(FIELDS.gradeTradingDays)];
  if (now < expectedExit(instrument, asOf, tradingDays).closesAt) return null;
  const prices = await readGradingPrices(privateMarket(), instrument.symbol, now);
  return 'own' in prices ? gradeWindow(prices, asOf, tradingDays).grade : null;
}
