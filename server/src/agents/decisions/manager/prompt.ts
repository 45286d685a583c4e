import { MAX_CONDITIONS } from '../../../domain/decisions/conditions.ts';
import { HOLD_ALPHA_BAND, windowDaysIn } from '../../../domain/decisions/proposal.ts';
import { factOf } from '../../../domain/facts/fact-reading.ts';
import { formatPercent } from '../../../domain/text/formats.ts';
import type { Prompt } from '../../../ports/language-model.ts';
import { promptOf } from '../../prompts/prompt-of.ts';
import { tokensIn } from '../../prompts/token-bound.ts';
import { lessonsSection } from '../lessons.ts';
import { briefingSections, type Briefing } from '../prompts/briefing.ts';

const taskOver = (
  windowDays: number,
) => `You are the portfolio manager of a trading desk. Weigh the evidence and decide. SELL means reduce, or avoid if not held. HOLD only when the evidence is balanced or thin.
thesis: at most 90 words, with the deciding evidence, the main risk and anything missing.
confidence: the probability that your action proves right over ${windowDays} trading days: the return beats the benchmark's (BUY), trails it (SELL), or is within ${formatPercent(HOLD_ALPHA_BAND)} of it (HOLD). For a trade, 0.5 is a coin toss.
size: how much to buy or sell now, as a fraction of equity (0.05 is 5%), or null for HOLD. Code sets the stop and target.
conditions: up to ${MAX_CONDITIONS} things, not yet true, that would change your mind. PRICE, RSI14 and MACD_HISTOGRAM need a comparison and a level; DATE needs a date as YYYY-MM-DD; use OTHER only if none fits. Unused fields are null.`;

const IMPORTED =
  'Imported holdings are real and count as held, but equity, cash and size are of the paper account alone.';

export function managerPrompt(briefing: Briefing): Prompt {
  const { facts } = briefing.dossier;
  const task = taskOver(windowDaysIn(briefing.dossier));
  const lessons = lessonsSection(facts);
  const topics = ['PRICE', 'MARKET', 'FORECAST', 'ACCOUNT'] as const;
  return promptOf(factOf(facts, 'importedCount') ? `${task}\n${IMPORTED}` : task, [
    ...briefingSections(briefing, topics, tokensIn(lessons ?? '')),
    ...(lessons === null ? [] : [lessons]),
  ]);
}
