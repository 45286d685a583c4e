import { z } from 'zod';

const REPORT = 'broker accounts timeZone added duplicates skippedCount skipped { line reason }';
const operation = (mutation: string, fields: string) =>
  `mutation ($input: TradesImportInput!) { result: ${mutation}(input: $input) { ${fields} ... on Error { message } } }`;

export const IMPORT = operation('tradesImport', `... on TradeImport { id ${REPORT} }`);
export const PREVIEW = operation(
  'tradesImportPreview',
  `... on TradeImportPreview { ${REPORT} question { about message } sheets headers columns { role column }
    firstTrades { line tradeDate executedAt side quantity symbol isin price { amount currency } } }`,
);

const text = z.string().nullable();
const reportSchema = z.object({
  id: z.string().optional(),
  broker: text,
  accounts: z.array(z.string()),
  timeZone: text,
  added: z.number(),
  duplicates: z.number(),
  skippedCount: z.number(),
  skipped: z.array(z.object({ line: z.number(), reason: z.string() })),
  // Only a preview has these.
  question: z
    .object({
      about: z.enum(['COLUMNS', 'DATE_ORDER', 'DECIMAL_MARK', 'CURRENCY', 'SHEET']),
      message: z.string(),
    })
    .nullish(),
  sheets: z.array(z.string()).optional(),
  headers: z.array(z.string()).optional(),
  columns: z.array(z.object({ role: z.string(), column: z.number() })).optional(),
  firstTrades: z
    .array(
      z.object({
        line: z.number(),
        tradeDate: z.string(),
        executedAt: text,
        side: z.string(),
        quantity: z.string(),
        symbol: text,
        isin: text,
        price: z.object({ amount: z.string(), currency: z.string() }),
      }),
    )
    .optional(),
});

export const outcomeSchema = z.union([reportSchema, z.object({ message: z.string() })]);
export type Outcome = z.infer<typeof outcomeSchema>;
