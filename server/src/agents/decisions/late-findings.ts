import type { Forecast } from '../../domain/decisions/decision.ts';
import type { Dossier } from '../../domain/decisions/dossier.ts';
import type { FactTopic } from '../../domain/facts/fact.ts';
import type { Findings } from '../../domain/facts/fact-writer.ts';
import { forecastFindings } from '../../domain/facts/forecast-facts.ts';
import { threadFindings } from '../../domain/facts/sentiment-facts.ts';
import type { HostedResearch } from '../../ports/hosted-research.ts';
import type { ReadingRecorder } from '../../ports/run-recorder.ts';

type Found = Findings & { forecast?: Forecast };

/** What is still being fetched, by topic. None of them rejects. */
export type LateFindings = Partial<Record<FactTopic, Promise<Found>>>;

/** Asks the hosted vendors beside the analysts, so that only those who need an answer wait for it. */
export function startLateFindings(
  { instrument, asOf, awaited }: Dossier,
  hosted: HostedResearch | undefined,
  recorder: ReadingRecorder,
): LateFindings {
  if (!awaited || !hosted) return {};

  async function gather(
    topic: FactTopic,
    find: (signal: AbortSignal) => Promise<Found>,
  ): Promise<Found> {
    const outcome = await recorder.gather(instrument.symbol, topic, async (signal) => ({
      kind: 'facts',
      whole: true,
      ...(await find(signal)),
    }));
    if (outcome.ok) return outcome.result;
    return { facts: [], gap: { topic, status: 'FAILED', reason: outcome.message } };
  }

  const late: LateFindings = {};
  const { forecast: asked, posts } = awaited;
  if (posts) {
    late.SENTIMENT = gather('SENTIMENT', async (signal) =>
      threadFindings(instrument, await hosted.threads(instrument, signal), asOf),
    );
  }
  if (asked) {
    late.FORECAST = gather('FORECAST', async (signal) => {
      const answer = await hosted.forecast(asked.question, signal);
      return { ...forecastFindings(instrument, asked.start, answer), forecast: answer.forecast };
    });
  }
  return late;
}

export async function joinFindings(
  dossier: Dossier,
  late: readonly (Promise<Found> | undefined)[],
): Promise<Dossier> {
  const found = await Promise.all(late.filter((one) => one !== undefined));
  return {
    ...dossier,
    forecast: found.find(({ forecast }) => forecast)?.forecast ?? dossier.forecast,
    facts: [...dossier.facts, ...found.flatMap(({ facts }) => facts)],
    gaps: [...dossier.gaps, ...found.flatMap(({ gap }) => gap ?? [])],
  };
}
