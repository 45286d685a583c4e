import { formatChange, formatMoney, formatPercent } from '../domain/facts/figures.ts';
import type { Money } from '../domain/money/money.ts';
import type { FinishedRun } from './run-query.ts';

const CAUSES = { COMPANY_NEWS: 'Company news', MARKET: 'The market', UNEXPLAINED: 'Unexplained' };
const EVIDENCE_SHOWN = 3;

type Lines = (string | false | null)[];

const written = ({ amount, currency }: Money) => formatMoney(Number(amount), currency);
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
    paragraph([move.summary, move.explanation]),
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
  const terms = [
    `${formatPercent(decision.confidence, 0)} confidence in ${managerAction}`,
    finalSize !== null && `size ${formatPercent(finalSize)} of equity`,
    stop && `stop ${written(stop)}`,
    target && `target ${written(target)}`,
  ];
  return paragraph([
    `${instrument.name} (${instrument.symbol}) at ${written(decision.price)} on ${decision.priceDate}`,
    managerAction === finalAction
      ? finalAction
      : `Manager: ${managerAction} → Final: ${finalAction}`,
    terms.filter(Boolean).join(', '),
    decision.thesis,
    list(
      'Risk gate',
      decision.riskFlags.map((flag) => flag.message),
    ),
    list(
      'What would change the call',
      decision.changeConditions.map((condition) => condition.text),
    ),
  ]);
}

/** A finished run as a person reads it: the verdict first, then the evidence. */
export function runText(run: FinishedRun): string {
  const { move, coaching, usage } = run;
  const engine = run.engine === 'RULES' ? 'RULES (no model)' : `${usage.modelCalls} model calls`;
  return [
    ...(move ? moveText(move) : []),
    coaching &&
      list('Coaching', [
        coaching.riskAssessment,
        coaching.advice,
        ...(coaching.warning ? [`Warning: ${coaching.warning}`] : []),
      ]),
    ...run.drafts.map(({ persona, platform, content }) =>
      list(`Draft: ${persona.name}, ${platform === 'X' ? 'X' : 'LinkedIn'}`, content.split(/\n+/)),
    ),
    ...run.decisions.map(decisionText),
    ...run.failures.map(({ symbol, message }) => `${symbol ?? 'The run'} failed: ${message}`),
    run.status === 'CANCELLED' && 'The run was cancelled.',
    [
      `Engine: ${engine}`,
      move && `prices: ${move.source}`,
      run.simulated && 'simulated data',
      run.replay && 'a replay',
    ]
      .filter(Boolean)
      .join('; '),
  ]
    .filter(Boolean)
    .join('\n\n');
}
