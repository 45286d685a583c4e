import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The code that words a decision's prompts, the facts in them, and the rules that stand in for a model. */
const SOURCES = [
  'agents/decisions',
  'agents/prompts',
  'domain/decisions',
  'domain/facts',
  'domain/grading/lessons.ts',
  'domain/text/formats.ts',
];

/**
 * Calls are compared by version, so code that was only rearranged keeps its old one. Map the new
 * hash to it here, once you know that every prompt and rule reads as before.
 */
const REARRANGED: Record<string, string> = { '393e852c': '1ac0ed1c' };

const COMMENTS = /^\s*(?:\/\/.*|\/\*\*[^]*?\*\/)$/gmu;

function filesOf(source: string): string[] {
  if (source.endsWith('.ts')) return [source];
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => name.replaceAll(path.sep, '/'))
    .toSorted()
    .map((name) => path.join(source, name));
}

/** Comments and indentation are left out, since they reach no model. */
export function promptVersionModule(): string {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((source) => filesOf(path.join('server/src', source))))
    hash.update(readFileSync(file, 'utf8').replaceAll(COMMENTS, '').replaceAll(/\s+/gu, ' '));
  const digest = hash.digest('hex').slice(0, 8);
  return `// Written by \`pnpm generate\`, from the code that scripts/prompt-version.ts names.
export const PROMPT_VERSION = '${REARRANGED[digest] ?? digest}';
`;
}
