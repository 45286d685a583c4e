// Writes every committed file that derives from the source. With --check, fails if one had drifted.
import { readFileSync, writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { format, resolveConfig } from 'prettier';
import { schema } from '../server/src/graphql/schema.ts';
import { pagesWithTables, withTables } from './manual-tables.ts';
import { toolListing } from './mcp-reference.ts';
import { promptVersionModule } from './prompt-version.ts';
import { runTool } from './run-tool.ts';
import { envExample, withSettingsTable } from './settings-reference.ts';
import { vendorAdaptersModule } from './vendor-adapters.ts';

const read = (file: string) => readFileSync(file, 'utf8');

/** `pnpm dev` watches some of these, and would start over at each needless write. */
function update(file: string, text: string): void {
  if (read(file) !== text) writeFileSync(file, text);
}

async function writeFormatted(file: string, text: string): Promise<void> {
  update(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}

/** In order, since the hooks are generated from the schema's file. */
const GENERATED: Record<string, (file: string) => void | Promise<void>> = {
  'server/src/agents/prompt-version.ts': (file) => update(file, promptVersionModule()),
  'server/src/adapters/vendor/vendor-adapters.ts': (file) =>
    writeFormatted(file, vendorAdaptersModule()),
  'server/schema.graphql': (file) => update(file, `${printSchema(schema)}\n`),
  'client/src/api/generated.ts': () =>
    runTool('@graphql-codegen/cli', 'graphql-codegen', ['--errors-only']),
  'server/mcp-tools.json': async (file) => update(file, await toolListing()),
  '.env.example': (file) => update(file, envExample()),
  'docs/settings.md': (file) => writeFormatted(file, withSettingsTable(read(file))),
  ...Object.fromEntries(
    pagesWithTables().map((page) => [page, () => writeFormatted(page, withTables(read(page)))]),
  ),
};

for (const [file, write] of Object.entries(GENERATED)) {
  const before = read(file);
  await write(file);
  if (process.argv.includes('--check') && read(file) !== before) {
    console.error(`${file} was out of date. Commit it as it is now.`);
    process.exitCode = 1;
  }
}
