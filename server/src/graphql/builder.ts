import SchemaBuilder from '@pothos/core';
import PrismaPlugin from '@pothos/plugin-prisma';
import RelayPlugin from '@pothos/plugin-relay';
import { getDatamodel, type default as PrismaTypes } from '../db/generated/pothos.ts';
import type { Day } from '../domain/time/day.ts';
import type { Instant } from '../domain/time/instant.ts';
import type { Upload } from '../services/imports/plan-import.ts';
import type { Context } from './context.ts';
import { decodeGlobalID, encodeGlobalID } from './global-id.ts';

interface SchemaTypes {
  Context: Context;
  PrismaTypes: PrismaTypes;
  DefaultFieldNullability: false;
  Scalars: {
    Date: { Input: Day; Output: Day | Date };
    DateTime: { Input: Instant; Output: Instant | Date };
    File: { Input: Upload; Output: never };
    Decimal: { Input: string; Output: string | number | { toFixed(): string } };
  };
}

export const builder = new SchemaBuilder<SchemaTypes>({
  plugins: [RelayPlugin, PrismaPlugin],
  defaultFieldNullability: false,
  prisma: { client: (context) => context.desk.prisma, dmmf: getDatamodel() },
  relay: {
    encodeGlobalID,
    decodeGlobalID,
    nodeQueryOptions: false,
    nodesQueryOptions: false,
    nodeTypeOptions: { description: 'Something that `Query.node` can fetch by its id.' },
    idFieldOptions: { description: 'Opaque, and unique across all types.' },
  },
});

builder.queryType({ description: 'Reads. Private data is always that of the viewer.' });
builder.mutationType({ description: 'Each returns the changed object, or a typed `Error`.' });
builder.subscriptionType({ description: 'Served over graphql-ws and over server-sent events.' });

export type Types = PothosSchemaTypes.ExtendDefaultTypes<SchemaTypes>;
