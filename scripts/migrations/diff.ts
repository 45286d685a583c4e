// Replays the migrations on an empty database and compares it with schema.prisma, using Prisma's
// WebAssembly engine. With no argument it fails on a difference; with a name it writes the
// difference as a new migration.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { SchemaEngine } from '@prisma/schema-engine-wasm';
import { createPglitePool } from '../../server/src/db/embedded/pglite-pool.ts';
import { migrate, MIGRATIONS_DIR } from '../../server/src/db/migrate.ts';
import { introspectionAdapter } from './introspection-adapter.ts';

Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });

async function missingSql(): Promise<string | null> {
  const content = readFileSync('prisma/schema.prisma', 'utf8');
  const files = [{ path: 'schema.prisma', content }];
  const database = await PGlite.create();
  const pool = createPglitePool(database);
  try {
    await migrate(pool);
    const adapter = bindMigrationAwareSqlAdapterFactory(introspectionAdapter(database));
    const engine = await SchemaEngine.new(
      { datamodels: [['schema.prisma', content]] },
      () => {},
      adapter,
    );
    const migrated =
      readdirSync(MIGRATIONS_DIR).some((name) => /^\d/.test(name)) &&
      (await engine.introspect({
        schema: { files },
        baseDirectoryPath: '.',
        force: false,
        compositeTypeDepth: 0,
        namespaces: null,
      }));
    const { exitCode, stdout } = await engine.diff({
      from: migrated ? { tag: 'schemaDatamodel', files: migrated.schema.files } : { tag: 'empty' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await pool.end();
    await database.close();
  }
}

const [name] = process.argv.slice(2);
const sql = await missingSql();
if (sql === null) {
  console.log('The migrations match schema.prisma.');
} else if (name === undefined) {
  console.error(`The migrations lack this. Run \`pnpm migration NAME\`.\n\n${sql}`);
  process.exitCode = 1;
} else {
  const stamp = new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14);
  const file = path.join(MIGRATIONS_DIR, `${stamp}_${name}`, 'migration.sql');
  mkdirSync(path.dirname(file));
  writeFileSync(file, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${path.relative('.', file)}`);
}
