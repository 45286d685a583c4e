import { z } from 'zod';

export const HEADER = 'Date,Symbol,Side,Quantity,Price,Fee,Currency';
const REPORT = 'added duplicates skippedCount skipped { line reason } broker accounts timeZone';

const resultSchema = z.looseObject({
  __typename: z.string(),
  id: z.string().optional(),
  added: z.number().optional(),
  message: z.string().optional(),
});

/** Alternate buys and sells, ten minutes apart from 2022 on, each round trip in the next of the symbols. */
export function manyTrades(count: number, symbols = ['ZZA', 'ZZB', 'ZZC']): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const trip = Math.floor(index / 2);
    const time = new Date(Date.UTC(2022, 0, 3) + index * 600_000).toISOString();
    const price = (100 + ((index * 7919) % 1000) / 100).toFixed(2);
    return [
      time,
      symbols[trip % symbols.length],
      index % 2 ? 'Sell' : 'Buy',
      1 + (trip % 90),
      price,
      '0.35',
      'USD',
    ].join();
  });
  return [HEADER, ...rows].join('\n');
}

/** Uploads as any client does, by the multipart convention. */
export function importerOf(server: { url: string }, profile = 'owner') {
  function post(query: string, content: string | Uint8Array<ArrayBuffer>, input: object = {}) {
    const body = new FormData();
    body.set(
      'operations',
      JSON.stringify({ query, variables: { input: { ...input, file: null } } }),
    );
    body.set('map', '{"0":["variables.input.file"]}');
    body.set('0', new File([content], 'trades.csv'));
    return fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'Candor-Profile': profile },
      body,
    });
  }
  const mutation =
    (name: string, fields: string) =>
    async (content: string | Uint8Array<ArrayBuffer>, input?: object) => {
      const query = `mutation ($input: TradesImportInput!) { result: ${name}(input: $input) { __typename ${fields} ... on Error { message } } }`;
      const reply: unknown = await (await post(query, content, input)).json();
      const parsed = z.object({ data: z.object({ result: resultSchema }) }).safeParse(reply);
      if (!parsed.success) throw new Error(JSON.stringify(reply));
      return parsed.data.data.result;
    };
  return {
    post,
    add: mutation('tradesImport', `... on TradeImport { id ${REPORT} }`),
    preview: mutation(
      'tradesImportPreview',
      `... on TradeImportPreview { ${REPORT} question { about } headers sampleRows firstTrades { line symbol tradeDate } }`,
    ),
  };
}
