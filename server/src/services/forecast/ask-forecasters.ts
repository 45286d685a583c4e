import { createHash } from 'node:crypto';
import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import {
  flawOf,
  hostedForecast,
  type ForecastAnswer,
  type ForecastQuestion,
} from '../../domain/forecast/hosted.ts';
import { unavailableBecause, VendorError } from '../../domain/sources/vendor-error.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { untilAborted } from '../../ports/deadline.ts';
import type { Forecaster } from '../../ports/hosted-research.ts';
import type { Logger } from '../../ports/logger.ts';
import type { VendorAccess } from '../../ports/vendor-access.ts';
import type { Topic } from '../market/topics.ts';
import type { AskVendor } from '../sources/sources.ts';

export const FORECAST: Topic<number[]> = {
  name: 'forecast',
  // It is kept under its closes, so a new close is a new question. This outlasts any holiday.
  lifetimeMs: 7 * DAY_MS,
  schema: z.array(z.number()),
};

function subjectOf({ closes, trend }: ForecastQuestion): string {
  return `${trend.tradingDays} ${createHash('sha256').update(closes.join()).digest('base64url')}`;
}

/** Checked inside the call, so that a bad answer is not cached, and counts against its source. */
async function soundPath(forecaster: Forecaster, access: VendorAccess, question: ForecastQuestion) {
  const path = await forecaster.predict(access, question.closes, question.trend.tradingDays);
  const reason = flawOf(path, question);
  if (reason !== null) throw new VendorError(forecaster.vendor, { kind: 'OUTAGE', reason });
  return path;
}

/** The first forecaster with a sound answer, or else the local trend. */
export async function askForecasters(
  forecasters: readonly Forecaster[],
  ask: AskVendor<number[]>,
  question: ForecastQuestion,
  { signal, logger }: { signal: AbortSignal; logger: Logger },
): Promise<ForecastAnswer> {
  const passedOver: string[] = [];
  for (const forecaster of forecasters) {
    const { vendor, method } = forecaster;
    try {
      const answer = await untilAborted(signal, () =>
        ask(vendor, subjectOf(question), (access) => soundPath(forecaster, access, question)),
      );
      if (!answer) continue;
      const forecast = hostedForecast(method, answer.value, question);
      return { forecast, vendor: answer.source, passedOver };
    } catch (err) {
      if (signal.aborted) {
        passedOver.push(`The run's time ran out before ${method} answered.`);
        break;
      }
      const expected = err instanceof UnavailableError;
      if (!expected) logger.error({ err }, `${method} could not be asked`);
      // The reason is stored with the run, where "try again in 40 s" would soon be false.
      const message = expected ? err.message.replace(/ Try again in [^.]+\.$/, '') : null;
      passedOver.push(message ?? unavailableBecause(vendor, 'it could not be asked'));
    }
  }
  return { forecast: question.trend, vendor: null, passedOver };
}
