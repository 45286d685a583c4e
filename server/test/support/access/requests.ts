import { getNamedType } from 'graphql';
import { allows, type Asker } from '../../../src/domain/access/rules.ts';
import { objectTypesOf } from '../../../src/graphql/access/privacy.ts';
import { ROOT_RULES } from '../../../src/graphql/access/root-rules.ts';
import { schema } from '../../../src/graphql/schema.ts';
import type { Api, Transport } from '../api.ts';
import {
  callOf,
  fieldsOf,
  NODE_TYPES,
  operationOf,
  selectionOf,
  type Field,
} from './operations.ts';
import type { SeededUser } from './seed-user.ts';

export const idsOf =
  ({ ids }: SeededUser) =>
  (type: string) =>
    ids[type] ?? `${type}_none`;

export const isOpen = (root: string, { name }: Field, asker: Asker) =>
  allows(asker, ROOT_RULES[root]?.[name] ?? 'ADMIN_NO_KEY');

const QUERIES = fieldsOf(schema.getQueryType());
export const MUTATIONS = fieldsOf(schema.getMutationType());

/** Every query, aimed at the user; and `node` for each of its types. */
export function readsOf(user: SeededUser): { field: Field; name: string; text: string }[] {
  const node = QUERIES.find(({ name }) => name === 'node');
  if (!node) throw new Error('There is no Query.node');
  const nodes = [
    ...NODE_TYPES.map(({ name }) => idsOf(user)(name)),
    ...Object.values(user.otherRuns),
  ].map((id) => {
    const type = schema.getType(id.replace(/_.*/, '')) ?? getNamedType(node.type);
    return {
      field: node,
      name: `node ${id}`,
      text: `{ node(id: "${id}") { ... on ${type.name} ${selectionOf(type)} } }`,
    };
  });
  const roots = QUERIES.flatMap((field) => {
    const needsId = field.args.some(({ type }) => String(type) === 'ID!');
    const calls = new Set([callOf(field, idsOf(user)), ...(needsId ? [] : [callOf(field, null)])]);
    return [...calls].map((call) => ({
      field,
      name: call,
      text: operationOf('query', field, call),
    }));
  });
  return [...roots, ...nodes];
}

export function follow(api: Api, name: string, call: string, transport?: Transport) {
  const field = fieldsOf(schema.getSubscriptionType()).find((one) => one.name === name);
  if (!field) throw new Error(`There is no subscription ${name}`);
  return api.subscribe(operationOf('subscription', field, `${name}(${call})`), {}, transport);
}

export const mutationOf = (field: Field, user: SeededUser) => {
  const typed = objectTypesOf(schema, getNamedType(field.type)).length > 1;
  return `mutation { ${callOf(field, idsOf(user))} { __typename ${typed ? '... on Error { message }' : ''} } }`;
};

export async function upload(server: { url: string }, api: Api, query: string): Promise<unknown> {
  const body = new FormData();
  body.set('operations', JSON.stringify({ query, variables: { file: null } }));
  body.set('map', '{"0":["variables.file"]}');
  body.set(
    '0',
    new File(['Date,Symbol,Side,Quantity,Price\n2024-01-05,ZETA,BUY,1,9'], 'trades.csv'),
  );
  return (
    await fetch(`${server.url}/graphql`, { method: 'POST', headers: api.headers, body })
  ).json();
}
