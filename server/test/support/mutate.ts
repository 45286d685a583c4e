import { z } from 'zod';
import type { Api } from './api.ts';

/** `input` is the fields of the mutation's input, as GraphQL. Throws on a refusal. */
export async function mutate(api: Api, name: string, input: string): Promise<void> {
  const result = await api.query(
    `mutation { ${name}(input: { ${input} }) { ... on Error { message } } }`,
  );
  z.strictObject({}).parse(result, { error: () => JSON.stringify(result) });
}
