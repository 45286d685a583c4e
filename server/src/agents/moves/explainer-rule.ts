import { isMarketItself, leadEvidence, ownChange } from '../../domain/moves/cause.ts';
import { strengthOf } from '../../domain/moves/evidence.ts';
import type {
  Evidence,
  MeasuredMove,
  MoveAttribution,
  MoveCause,
} from '../../domain/moves/move.ts';
import { movePhrase } from '../../domain/moves/summary.ts';
import { formatChange } from '../../domain/text/formats.ts';
import { quoted } from '../prompts/quoting.ts';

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
  if (!lead) {
    const best = notableEvidence(evidence);
    return best
      ? `${report}; the best-rated headline, which is ${strengthOf(best).toLowerCase()} evidence, is ${titleOf(best)}.`
      : `${report}, going by the earnings calendar${evidence.length > 0 ? ', as the headlines are only weak evidence' : ' alone'}.`;
  }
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
  // The rules can misread a headline, so this says how they rated it and not what it reports.
  const best = notableEvidence(attribution.evidence);
  const news = best
    ? `the best headline rates as ${strengthOf(best).toLowerCase()} on its timing and tone, which alone do not make it the cause`
    : 'no headline from before the close rates as more than weak evidence';
  const ruledOut = [
    ownChange(move.statistics) !== null && 'the market does not account for it',
    attribution.newsCovered && news,
  ].filter((finding) => finding !== false);
  return `The move is unexplained${ruledOut.length > 0 ? `: ${ruledOut.join(', and ')}` : ''}.`;
}

/** The evidence whose strength is shown beside the explanation, unless it is weak. */
function notableEvidence([best]: readonly Evidence[]): Evidence | null {
  return best && strengthOf(best) !== 'WEAK' ? best : null;
}

function titleOf({ article }: Evidence): string {
  // A reader would see the backslashes that a prompt needs before double quotes.
  return quoted(article.title.replaceAll('"', "'"), LONGEST_QUOTED_TITLE);
}

function citation(evidence: Evidence): string {
  return `${strengthOf(evidence).toLowerCase()} evidence in the headline ${titleOf(evidence)}`;
}
