import { conditionField } from '../figures/proposal-facts.ts';
import { isAvoid } from '../risk/portfolio-notices.ts';
import {
  formatChange,
  formatMoney,
  formatNumber,
  formatPercent,
  moneyText,
} from '../text/formats.ts';
import { usageText } from './cost-text.ts';
import type { DecisionRecord } from './decision-record.ts';
import { markdownList, markdownTable, markdownText } from './markdown-text.ts';
import { markedText, UNSUPPORTED_LEGEND } from './marked-text.ts';

type Blocks = (string | false | null)[];

const present = (blocks: Blocks) => blocks.flatMap((block) => block || []);
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
const paragraphs = (text: string) => text.split(/\n+/).map(markdownText);
const section = (title: string, ...blocks: Blocks) =>
  blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
const timeText = ({ asOf, stale }: { asOf: string; stale: boolean }) =>
  `${asOf.slice(0, 16).replace('T', ' ')} UTC${stale ? ' (stale)' : ''}`;

function labelsOf({ engine, simulated, replay, practice, incognito }: DecisionRecord): Blocks {
  return present([
    engine === 'RULES' && '**RULES.** No language model wrote this: fixed rules weighed the facts.',
    simulated && '**Simulated.** The company and its prices are fictional.',
    replay && '**Replay.** Decided as of a past time. A model may remember what came after.',
    practice && '**Practice.** Market time was set into the past.',
    incognito && '**Incognito.** The run read no portfolio, and was not stored.',
  ]).map((label) => `> ${label}`);
}

function tradeOf({ suggestedSize, finalSize, stop, target }: DecisionRecord): Blocks {
  return [
    suggestedSize !== null &&
      `Size that the manager proposed: ${formatPercent(suggestedSize)} of equity`,
    finalSize === null ? 'No trade' : `Final size: ${formatPercent(finalSize)} of equity`,
    stop && `Stop: ${moneyText(stop)}`,
    target && `Target: ${moneyText(target)}`,
  ];
}

function planOf(record: DecisionRecord) {
  const { price, priceDate, forecast } = record;
  return present([
    `Price: ${moneyText(price)}, the close of ${priceDate}`,
    ...(isAvoid(record) ? ['No trade: avoid it'] : tradeOf(record)),
    forecast &&
      `Forecast: ${formatChange(forecast.expectedReturn)} ± ${formatPercent(forecast.noiseBand)} by trading day ${forecast.tradingDays} (${forecast.method})`,
  ]);
}

function reportOf(report: DecisionRecord['reports'][number]): Blocks {
  const { agent, status, stance, confidence, summary, points, ruling } = report;
  const marked = (text: string, field: string) => markedText(text, field, report.unsupportedClaims);
  const standing = present([
    status === 'FAILED' && 'failed',
    status === 'NO_DATA' && 'no data',
    stance && stance.toLowerCase(),
    confidence !== null && `${formatPercent(confidence, 0)} confident`,
  ]);
  const rulings = Object.entries(ruling ?? {}).map(
    ([side, { strength, verdict }]) =>
      `The ${side} case, strength ${formatPercent(strength, 0)}: ${marked(verdict, `ruling.${side}.verdict`)}`,
  );
  return [
    `### ${present([capital(agent), standing.join(', ')]).join(': ')}`,
    ...paragraphs(marked(summary, 'summary')),
    markdownList([...points.map((point, index) => marked(point, `points.${index}`)), ...rulings]),
  ];
}

function valueOf({ unit, value, currency, text, url }: DecisionRecord['facts'][number]): string {
  if (unit === 'TEXT') return present([text, url]).join(' ');
  if (value === null) return present(['Unknown', text]).join(': ');
  if (unit === 'MONEY') return formatMoney(value, currency ?? '');
  if (unit === 'CHANGE') return formatChange(value);
  return unit === 'FRACTION' ? formatPercent(value) : formatNumber(value, 4);
}

/** The verdict first, then the evidence. */
export function decisionMarkdown(record: DecisionRecord): string {
  const { instrument, managerAction, finalAction, reports, runUsage, unsupportedClaims } = record;
  const marked = (text: string, field: string) => markedText(text, field, unsupportedClaims);
  const conditions = record.changeConditions.map(({ text }, index) =>
    marked(text, conditionField(index)),
  );
  const avoid = isAvoid(record);
  const verdict = avoid ? '**Avoid.** A SELL of something not held.' : `**${finalAction}**`;
  const blocks: Blocks = [
    `# ${markdownText(`${instrument.name} (${instrument.symbol})`)}: ${avoid ? 'Avoid' : finalAction}`,
    `As of ${timeText({ asOf: record.asOf, stale: false })}. Depth: ${record.depth}. Outlook: ${record.outlook}.`,
    ...labelsOf(record),
    ...section(
      'Verdict',
      managerAction === finalAction
        ? verdict
        : `**Manager: ${managerAction} → Final: ${finalAction}.** The risk gate overrode the manager.`,
      `The manager's confidence in ${managerAction} is ${formatPercent(record.confidence, 0)}.`,
    ),
    ...section('Risk gate', markdownList(record.riskFlags.map(({ message }) => message))),
    ...section('Plan', markdownList(planOf(record))),
    ...section('Thesis', ...paragraphs(marked(record.thesis, 'thesis'))),
    ...section('What would change the call', markdownList(conditions)),
    ...section(
      'Reports',
      ...reports.flatMap(reportOf),
      record.notRecorded.length > 0 && `Not recorded: ${record.notRecorded.join(', ')}.`,
    ),
    ...section(
      'Facts',
      markdownTable(
        ['Fact', 'Value', 'Source', 'As of'],
        record.facts.map((fact) => [fact.label, valueOf(fact), fact.source, timeText(fact)]),
      ),
    ),
    ...section(
      'Sources',
      markdownTable(
        ['Data', 'Supplied by', 'Newest'],
        record.sources.map((one) => [
          capital(one.topic),
          one.source,
          `${one.undated ? 'Undated posts, found ' : ''}${timeText(one)}`,
        ]),
      ),
      record.engine === 'MODEL' &&
        markdownText(
          `Written by ${runUsage.models.join(', ')}. The whole run: ${usageText(runUsage)}.`,
        ),
      [record, ...reports].some((part) => part.unsupportedClaims.length > 0) && UNSUPPORTED_LEGEND,
    ),
  ];
  return `${present(blocks).join('\n\n')}\n`;
}
