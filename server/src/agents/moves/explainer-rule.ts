import { formatChange } from '../../domain/facts/figures.ts';
import { isMarketItself, leadEvidence, ownChange } from '../../domain/moves/cause.ts';
import { strengthOf } from '../../domain/moves/evidence.ts';
import type {
  Evidence,
  MeasuredMove,
  MoveAttribution,
  MoveCause,
} from '../../domain/moves/move.ts';
import { movePhrase } from '../../domain/moves/summary.ts';
import { quoted } from '../quoting.ts';

export interface ExplainerInput {
  move: MeasuredMove;
  attribution: Omit<MoveAttribution, 'explanation'>;
  /** Code will add a sentence on what could not be checked. */
  hasGaps: boolean;
}

export const LONGEST_QUOTED_TITLE = 200;

const VERDICTS: Record<MoveCause, (input: ExplainerInput) => string> = {
  COMPANY_NEWS: companyNews,
  MARKET: theMarket,
  UNEXPLAINED: unexplained,
};

/** Two sentences: what the price did, and what accounts for it. */
export function explainByRule(input: ExplainerInput): string {
  const { instrument, statistics } = input.move;
  return `${movePhrase(instrument.name, statistics)}. ${verdictOf(input)}`;
}

/** The cause that code decided, as one sentence. Headlines in it are quoted. */
export function verdictOf(input: ExplainerInput): string {
  return VERDICTS[input.attribution.cause](input);
}

function companyNews({ attribution: { earningsDate, evidence } }: ExplainerInput): string {
  const lead = leadEvidence(evidence);
  const report = `The likely cause is its earnings report, dated ${earningsDate}`;
  if (!lead) return `${report}, though no headline from before the close confirms it.`;
  if (earningsDate !== null) return `${report}, with ${citation(lead)}.`;
  const likelihood = strengthOf(lead) === 'STRONG' ? 'The likely' : 'A possible';
  return `${likelihood} cause is its own news, with ${citation(lead)}.`;
}

function theMarket({ move: { instrument, statistics }, attribution }: ExplainerInput): string {
  const own = ownChange(statistics);
  const lead = leadEvidence(attribution.evidence);
  if (isMarketItself(instrument) || own === null) {
    const context = lead ? `, with ${citation(lead)}` : ', and what drove it is not established';
    return `It is itself a gauge of its market, so this was a market-wide move${context}.`;
  }
  const basis = statistics.beta === null ? 'moving in step' : 'its usual sensitivity';
  const split = `${basis} implies ${formatChange(statistics.change - own)}, which leaves only ${formatChange(own)}`;
  const { earningsDate } = attribution;
  const aside = earningsDate ? ` to its earnings report of ${earningsDate} or anything else` : '';
  return `The market accounts for most of the move: ${split}${aside}.`;
}

function unexplained({ move, attribution }: ExplainerInput): string {
  const ruledOut = [
    ownChange(move.statistics) !== null && 'the market does not account for it',
    attribution.newsCovered && 'no headline from before the close reports an event that fits it',
  ].filter((finding) => finding !== false);
  return `The move is unexplained${ruledOut.length > 0 ? `: ${ruledOut.join(', and ')}` : ''}.`;
}

function citation(evidence: Evidence): string {
  const title = quoted(evidence.article.title, LONGEST_QUOTED_TITLE);
  return `${strengthOf(evidence).toLowerCase()} evidence in the headline ${title}`;
}
