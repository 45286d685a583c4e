import { MAX_CONDITIONS } from '../../../domain/decisions/conditions.ts';
import { GRADE_TRADING_DAYS, HOLD_ALPHA_BAND } from '../../../domain/decisions/proposal.ts';
import type { FactTopic } from '../../../domain/facts/fact.ts';
import { formatPercent } from '../../../domain/facts/figures.ts';
import type { Prompt } from '../../../ports/language-model.ts';
import type { Briefing } from '../prompts/briefing.ts';
import { factsSection, promptOf, reportsSection, subjectSection } from '../prompts/sections.ts';

const TASK = `You are the portfolio manager of a trading desk. Weigh the evidence and decide. SELL means reduce, or avoid if not held. HOLD only when the evidence is balanced or thin.
thesis: at most 90 words, with the deciding evidence, the main risk and anything missing.
confidence: the probability that your action proves right over ${GRADE_TRADING_DAYS} trading days: the return beats the benchmark's (BUY), trails it (SELL), or is within ${formatPercent(HOLD_ALPHA_BAND)} of it (HOLD). For a trade, 0.5 is a coin toss.
size: a fraction of equity (0.05 is 5%), or null for HOLD. Code sets the stop and target.
conditions: up to ${MAX_CONDITIONS} things, not yet true, that would change your mind. PRICE, RSI14 and MACD_HISTOGRAM need a comparison and a level; DATE needs a date as YYYY-MM-DD; use OTHER only if none fits. Unused fields are null.`;

const TOPICS: FactTopic[] = ['PRICE', 'MARKET', 'FORECAST', 'ACCOUNT'];

/** What a size or a change condition is set against. The rest of the chart comes in its report. */
const TECHNICAL_KEYS = ['sma50', 'sma200', 'rsi14', 'macdHistogram', 'atr14', 'volatility60'];

export function managerPrompt({ dossier, reports }: Briefing): Prompt {
  const facts = dossier.facts.filter(
    ({ topic, key }) => TOPICS.includes(topic) || TECHNICAL_KEYS.includes(key),
  );
  return promptOf(TASK, [subjectSection(dossier), factsSection(facts), reportsSection(reports)]);
}
