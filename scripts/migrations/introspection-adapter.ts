import type { PGlite } from '@electric-sql/pglite';
import {
  ColumnTypeEnum,
  type ColumnType,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
} from '@prisma/driver-adapter-utils';

const { Boolean, Character, Float, Int32, Int32Array, Int64, Text, TextArray } = ColumnTypeEnum;

/** By Postgres type id. Prisma's own adapter cannot decode the catalogue's "char" and name[]. */
const COLUMN_TYPES: Record<number, ColumnType> = {
  16: Boolean,
  18: Character,
  20: Int64,
  21: Int32,
  23: Int32,
  26: Int64,
  700: Float,
  1003: TextArray,
  1005: Int32Array,
  1007: Int32Array,
  1009: TextArray,
};

const readOnly = () => Promise.reject(new Error('Introspection does not write'));

/** As much of a driver as Prisma's schema engine needs to read a database's structure. */
export function introspectionAdapter(database: PGlite): SqlMigrationAwareDriverAdapterFactory {
  const identity = { provider: 'postgres', adapterName: 'pglite' } as const;
  const adapter: SqlDriverAdapter = {
    ...identity,
    async queryRaw({ sql, args }) {
      const { fields, rows } = await database.query<unknown[]>(sql, args, { rowMode: 'array' });
      return {
        columnNames: fields.map((field) => field.name),
        columnTypes: fields.map((field) => COLUMN_TYPES[field.dataTypeID] ?? Text),
        rows,
      };
    },
    executeRaw: readOnly,
    executeScript: readOnly,
    startTransaction: readOnly,
    getConnectionInfo: () => ({ schemaName: 'public', supportsRelationJoins: true }),
    dispose: async () => {},
  };
  return { ...identity, connect: async () => adapter, connectToShadowDb: readOnly };
}
