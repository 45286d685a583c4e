import { z } from 'zod';
import type { Api } from './api.ts';

const DELIVERY = 'id type status attemptCount responseStatus problem nextAttemptAt';
const SECRET = '... on WebhookSecret { secret webhook { id } }';
const WEBHOOK = '... on Webhook { name status origin symbols }';

const RESULTS = {
  Create: SECRET,
  SecretRotate: SECRET,
  Update: WEBHOOK,
  Pause: WEBHOOK,
  Resume: WEBHOOK,
  Delete: '',
  Test: `... on WebhookDelivery { ${DELIVERY} }`,
  Redeliver: `... on WebhookDelivery { ${DELIVERY} }`,
};

const made = z.object({ secret: z.string(), webhook: z.object({ id: z.string() }) });
const logged = z.object({
  deliveries: z.object({ nodes: z.array(z.looseObject({ id: z.string() })) }),
});

/** One user's webhooks. */
export function webhooksOf(api: Api) {
  /** The mutation's result, whatever it is. */
  const ask = (verb: keyof typeof RESULTS, input: object) =>
    api.query(
      `mutation ($input: Webhook${verb}Input!) { webhook${verb}(input: $input) {
        __typename ... on Error { message } ${RESULTS[verb]} } }`,
      { input },
    );
  const read = (id: string, fields: string) =>
    api.query(`query ($id: ID!) { node(id: $id) { ... on Webhook { ${fields} } } }`, { id });
  async function secretFrom(verb: 'Create' | 'SecretRotate', input: object) {
    const result = await ask(verb, input);
    const { secret, webhook } = made.parse(result, { error: () => JSON.stringify(result) });
    return { id: webhook.id, secret };
  }
  return {
    ask,
    read,
    create: (input: object) => secretFrom('Create', { name: 'A test', ...input }),
    rotate: (input: object) => secretFrom('SecretRotate', input),
    /** Oldest first. */
    log: async (id: string) =>
      logged
        .parse(await read(id, `deliveries(first: 100) { nodes { ${DELIVERY} } }`))
        .deliveries.nodes.toReversed(),
  };
}
