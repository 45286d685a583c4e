import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { mode } from 'simple-statistics';
import { z } from 'zod';
import { headlineSentiment } from '../server/src/domain/news/sentiment.ts';
import { sharedPath } from '../server/test/support/shared-data.ts';
import { shareOf, type Figure } from './figure.ts';

const SIGNS = { negative: -1, neutral: 0, positive: 1 };
const ROWS = z.array(
  z.object({ headline: z.string(), label: z.enum(['negative', 'neutral', 'positive']) }),
);

/** The sign of each headline's sentiment against its label in SEntFiN 1.0. */
export async function sentimentSuite(): Promise<Figure[]> {
  const file = await readFile(sharedPath('reference', 'headline-sentiment.csv'));
  const rows = ROWS.parse(parse(file, { columns: true })).map(({ headline, label }) => ({
    labelled: SIGNS[label],
    read: Math.sign(headlineSentiment(headline)),
  }));
  const commonest = mode(rows.map((row) => row.labelled));
  // The lexicon was written with only every other row in view.
  const half = (parity: number) => rows.filter((_, index) => index % 2 === parity);
  const toned = rows.filter((row) => row.labelled !== 0);
  return [
    shareOf('Accuracy over three classes', rows, isRight),
    shareOf('Baseline: always the commonest class', rows, (row) => row.labelled === commonest),
    shareOf('Accuracy, development half', half(0), isRight),
    shareOf('Accuracy, held-out half', half(1), isRight),
    shareOf('Good news read as bad, or bad as good', toned, (row) => row.read === -row.labelled),
  ];
}

function isRight(row: { labelled: number; read: number }): boolean {
  return row.read === row.labelled;
}
