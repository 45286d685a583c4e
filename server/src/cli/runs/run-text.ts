import { markedText, UNSUPPORTED_LEGEND } from '../../domain/exports/marked-text.ts';
import { conditionField } from '../../domain/figures/proposal-facts.ts';
import { isAvoid } from '../../domain/risk/portfolio-notices.ts';
import { formatChange, formatPercent, moneyText } from '../../domain/text/formats.ts';
import { runFooter } from './run-footer.ts';
import type { FinishedRun } from './run-query.ts';

const CAUSES = { COMPANY_NEWS: 'Company news', MARKET: 'The market', UNEXPLAINED: 'Unexplained' };
const EVIDENCE_SHOWN = 3;

type Lines = (string | false | null)[];

type Checked = Pick<FinishedRun['decisions'][number], 'figures'>;

const unsupported = ({ figures }: Checked) => figures.filter(({ fact }) => fact === null);
const marked = (part: Checked, field: string, text: string) =>
  markedText(text, field, unsupported(part));
const paragraph = (lines: Lines) => lines.filter(Boolean).join('\n');
const list = (title: string, items: string[]) =>
  items.length > 0 && [title, ...items.map((item) => `  ${item}`)].join('\n');

function moveText(move: NonNullable<FinishedRun['move']>): Lines {
  const { instrument, statistics, cause, strength } = move;
  const finding = paragraph([cause && CAUSES[cause], !statistics.isAnomaly && 'An ordinary day']);
  const support =
    cause === 'COMPANY_NEWS' && strength ? `, ${strength.toLowerCase()} evidence` : '';
  const coverage = move.newsCovered === false ? ', no news coverage' : '';
  return [
    paragraph([
      `${instrument.name} (${instrument.symbol}), ${statistics.date}: ${formatChange(statistics.change)}`,
      `${finding}${support}${coverage}`,
    ]),
    paragraph([move.summary, move.explanation && marked(move, 'explanation', move.explanation)]),
    list(
      'Evidence',
      move.evidence
        .slice(0, EVIDENCE_SHOWN)
        .map(({ score, article }) => `${score.toFixed(2)}  ${article.title}`),
    ),
  ];
}

function decisionText(decision: FinishedRun['decisions'][number]): string {
  const { instrument, managerAction, finalAction, finalSize, stop, target } = decision;
  const plan = [
    finalSize !== null && `size ${formatPercent(finalSize)} of equity`,
    stop && `stop ${moneyText(stop)}`,
    target && `target ${moneyText(target)}`,
  ];
  const avoid = isAvoid(decision);
  const confidence = `${formatPercent(decision.confidence, 0)} confidence in ${managerAction}`;
  const terms = [confidence, ...(avoid ? [] : plan)];
  const call = avoid ? 'Avoid (SELL, not held)' : finalAction;
  return paragraph([
    `${instrument.name} (${instrument.symbol}) at ${moneyText(decision.price)} on ${decision.priceDate}`,
    managerAction === finalAction ? call : `Manager: ${managerAction} → Final: ${finalAction}`,
    terms.filter(Boolean).join(', '),
    marked(decision, 'thesis', decision.thesis),
    list(
      'Risk gate',
      decision.riskFlags.map((flag) => flag.message),
    ),
    list(
      'What would change the call',
      decision.changeConditions.map(({ text }, index) =>
        marked(decision, conditionField(index), text),
      ),
    ),
  ]);
}

/** A finished run as a person reads it: the verdict first, then the evidence. */
export function runText(run: FinishedRun): string {
  const { move, coaching } = run;
  const printed = [move, coaching, ...run.drafts, ...run.decisions];
  return [
    ...(move ? moveText(move) : []),
    coaching &&
      list('Coaching', [
        marked(coaching, 'riskAssessment', coaching.riskAssessment),
        marked(coaching, 'advice', coaching.advice),
        ...(coaching.warning ? [`Warning: ${marked(coaching, 'warning', coaching.warning)}`] : []),
      ]),
    ...run.drafts.map((draft) =>
      list(
        `Draft: ${draft.persona.name}, ${draft.platform === 'X' ? 'X' : 'LinkedIn'}`,
        marked(draft, 'content', draft.content).split(/\n+/),
      ),
    ),
    ...run.decisions.map(decisionText),
    ...run.failures.map(({ symbol, message }) => `${symbol ?? 'The run'} failed: ${message}`),
    run.status === 'CANCELLED' && 'The run was cancelled.',
    printed.some((part) => part && unsupported(part).length > 0) && UNSUPPORTED_LEGEND,
    runFooter(run),
  ]
    .filter(Boolean)
    .join('\n\n');
}
