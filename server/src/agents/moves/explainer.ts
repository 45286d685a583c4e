import { z } from 'zod';
import { isSimulated } from '../../domain/market/instrument.ts';
import { strengthOf } from '../../domain/moves/evidence.ts';
import type { MoveCause } from '../../domain/moves/move.ts';
import { spanPhrase } from '../../domain/moves/summary.ts';
import { formatChange, formatNumber } from '../../domain/text/formats.ts';
import type { Agent } from '../agent.ts';
import { gapLine, unitLine } from '../drafts/move-lines.ts';
import { quoted, QUOTED_TEXT_RULE, quotedName } from '../prompts/quoting.ts';
import {
  explainByRule,
  LONGEST_QUOTED_TITLE,
  verdictOf,
  type ExplainerInput,
} from './explainer-rule.ts';

/** Enough to show what the event was; more would only repeat it. */
const HEADLINES_SHOWN = 4;

const GUIDANCE: Record<MoveCause, string> = {
  COMPANY_NEWS: 'Say what the news was. Call it a likely or possible cause, never a proven one.',
  MARKET: 'Say that it moved with the market. Do not guess why the market moved.',
  UNEXPLAINED:
    'Say that the move is unexplained. Offer no reason, not even a possible one, and do not say that there was no news.',
};

/** Words a cause that code has already decided. */
export const explainer: Agent<ExplainerInput, { explanation: string }> = {
  name: 'explainer',
  role: 'writer',
  schema: z.object({ explanation: z.string() }),
  proseFields: ['explanation'],
  rule: (input) => ({ explanation: explainByRule(input) }),
  prompt: (input) => ({
    system: [
      'You explain one price move to a trader, in plain words.',
      `Write ${input.hasGaps ? 'exactly two' : 'two or three'} sentences as "explanation".`,
      'The finding is settled: do not change it.',
      GUIDANCE[input.attribution.cause],
      'Use only the facts given, and nothing that you remember. Copy figures exactly. Give no advice.',
      QUOTED_TEXT_RULE,
    ].join('\n'),
    user: [...factLines(input), `Finding: ${verdictOf(input)}`, ...headlineLines(input)].join('\n'),
  }),
};

function factLines({ move: { instrument, statistics } }: ExplainerInput): string[] {
  const { name, sector, symbol } = instrument;
  const { benchmarkChange, benchmarkSymbol, change, volumeRatio } = statistics;
  return [
    `Instrument: ${quotedName(name)} (${symbol})`,
    isSimulated(symbol) && 'It is fictional, and its market is simulated.',
    `Sector: ${sector === null ? 'none given' : quotedName(sector)}`,
    unitLine(instrument),
    `When: ${spanPhrase(statistics)}${statistics.unfinished ? ', still trading' : ''}`,
    gapLine(statistics),
    `Change: ${formatChange(change)}`,
    benchmarkChange !== null && `Benchmark ${benchmarkSymbol}: ${formatChange(benchmarkChange)}`,
    volumeRatio !== null && `Volume: ${formatNumber(volumeRatio)} times normal`,
  ].filter((line) => line !== false);
}

/** Only where news is the cause: a model that is shown headlines makes a reason of them. */
function headlineLines({ attribution: { cause, evidence } }: ExplainerInput): string[] {
  if (cause !== 'COMPANY_NEWS') return [];
  return evidence
    .filter((item) => strengthOf(item) !== 'WEAK')
    .slice(0, HEADLINES_SHOWN)
    .map(({ article }) => `Headline: ${quoted(article.title, LONGEST_QUOTED_TITLE)}`);
}
