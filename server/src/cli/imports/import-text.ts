import type { SkippedRow } from '../../domain/imports/reading.ts';
import { questionText } from '../../domain/imports/unsettled.ts';
import { writeExact, writeMoney } from '../../domain/money/exact.ts';
import { counted } from '../../domain/text/formats.ts';
import type { Outcome } from './import-query.ts';

const SHOWN_SKIPS = 50;

/** The API names its inputs, where the command has options. */
const withOptions = (message: string) =>
  message.replaceAll(
    /(input )?`(columns|dateOrder|decimalMark|currency|sheet|timeZone|account)`/g,
    (_all, noun: string | undefined, input: string) =>
      `${noun ? 'option ' : ''}--${input.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`,
  );

function skippedLines(skipped: SkippedRow[], count: number): string[] {
  const lines = skipped
    .slice(0, SHOWN_SKIPS)
    .map(({ line, reason }) => `  Skipped line ${line}: ${reason}`);
  return count > SHOWN_SKIPS
    ? [...lines, `  And ${writeExact(count - SHOWN_SKIPS)} more: see --json.`]
    : lines;
}

export function outcomeText(outcome: Outcome): string {
  if ('message' in outcome) return withOptions(outcome.message);
  const {
    id,
    question,
    headers = [],
    broker,
    accounts,
    timeZone,
    added,
    duplicates,
    skippedCount,
    firstTrades = [],
  } = outcome;
  if (question) {
    const columns =
      question.about === 'COLUMNS'
        ? headers.map((header, index) => `  Column ${index + 1}: ${header}`)
        : [];
    return [withOptions(questionText(question)), ...columns].join('\n');
  }
  return [
    `${id ? 'added' : 'would add'} ${counted(added, 'trade')}; ${writeExact(duplicates)} already there; ${counted(skippedCount, 'row')} skipped.`,
    `  Format: ${broker ?? 'by its columns'}`,
    ...accounts.map((account) => `  Account: ${account}`),
    ...(timeZone ? [`  Times read as: ${timeZone}`] : []),
    ...firstTrades.map(
      ({ line, tradeDate, executedAt, side, quantity, symbol, isin, price }) =>
        `  Line ${line}: ${executedAt ?? tradeDate} ${side} ${writeExact(quantity)} ${symbol ?? isin} at ${writeMoney(price.amount, price.currency)}`,
    ),
    ...skippedLines(outcome.skipped, skippedCount),
  ].join('\n');
}
