import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Api } from './api.ts';

type Terms = Record<string, unknown>;

const ORDER = `id status reason quantity filledQuantity
  limitPrice { amount } stopPrice { amount } averagePrice { amount currency } filledValue { amount }
  trades { tradeDate quantity price { amount } pnl { amount currency } decision { id } }`;
const RESULT = `{ __typename ... on Error { message } ... on Order { ${ORDER} } }`;

const resultSchema = z.looseObject({
  __typename: z.string(),
  id: z.string().optional(),
  message: z.string().optional(),
});

/** One user's orders and account. An order is a market buy with a new key unless it says otherwise. */
export function traderOf(api: Api) {
  const request = async (terms: Terms) =>
    resultSchema.parse(
      await api.query(
        `mutation ($input: OrderPlaceInput!) { orderPlace(input: $input) ${RESULT} }`,
        {
          input: { side: 'BUY', idempotencyKey: randomUUID(), ...terms },
        },
      ),
    );
  return {
    /** The mutation's result, whatever it is. */
    request,
    /** The id of the order. */
    place: async (terms: Terms) => {
      const result = await request(terms);
      if (result.id === undefined) throw new Error(JSON.stringify(result));
      return result.id;
    },
    refusal: async (terms: Terms) => (await request(terms)).message,
    preview: (terms: Terms, fields: string) =>
      api.query(
        `query ($input: OrderPreviewInput!) { orderPreview(input: $input) { ... on OrderPreview { ${fields} } } }`,
        { input: { side: 'BUY', ...terms } },
      ),
    order: (id: string, fields = ORDER) =>
      api.query(`query ($id: ID!) { node(id: $id) { ... on Order { ${fields} } } }`, { id }),
    cancel: (id: string) =>
      api.query(`mutation ($id: ID!) { orderCancel(input: { id: $id }) ${RESULT} }`, { id }),
    account: (fields: string, simulated = false) =>
      api.query(`{ account(simulated: ${simulated}) { ${fields} } }`),
    orderCount: async () =>
      z
        .object({ totalCount: z.number() })
        .parse(await api.query('{ orders(simulated: false) { totalCount } }')).totalCount,
  };
}
