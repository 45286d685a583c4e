// Builds the Prisma client, the server and the app, each only when its sources have changed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, runTool } from './run-tool.ts';

const PARTS = [
  {
    name: 'prisma',
    sources: ['prisma/schema.prisma'],
    output: 'server/src/db/generated',
    build: () =>
      runTool('prisma', 'prisma', ['generate', '--no-hints'], {
        // Any existing file keeps Prisma from downloading an engine that `generate` never runs.
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      }),
  },
  {
    name: 'server',
    sources: ['server/src', 'server/tsconfig.build.json', 'tsconfig.json', 'tsconfig.base.json'],
    output: 'server/dist',
    build: () => runTool('typescript', 'tsc', ['--project', 'server/tsconfig.build.json']),
  },
  {
    name: 'client',
    sources: ['client'],
    output: 'client/dist',
    build: () =>
      runTool('vite', 'vite', ['build', 'client', '--logLevel', 'warn'], {
        NODE_ENV: 'production',
      }),
  },
];

function filesOf(entry: string): string[] {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry)
    .filter((name) => name !== 'dist' && name !== 'node_modules')
    .toSorted()
    .flatMap((name) => filesOf(path.join(entry, name)));
}

/** By content, since a checkout or a deleted file leaves modification times misleading. */
function fingerprint(sources: string[]): string {
  const hash = createHash('sha256');
  for (const file of sources.filter((source) => existsSync(source)).flatMap(filesOf)) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

process.chdir(ROOT);
const wanted = process.argv.slice(2);
for (const { name, sources, output, build } of PARTS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const stamp = path.join(output, '.built-from');
  const current = fingerprint([...sources, 'pnpm-lock.yaml']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
  console.error(`Building ${output}`);
  rmSync(output, { recursive: true, force: true });
  build();
  writeFileSync(stamp, current);
}
