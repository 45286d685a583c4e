import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../run-tool.ts';
import type { Break } from './breaks.ts';

/** All that the server and its tests are made from. */
const PARTS = [
  'server',
  'prisma',
  'scripts',
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.json',
  'tsconfig.base.json',
  'vitest.config.ts',
];

/** The working tree in a temporary folder, so that no break can be left behind in the checkout. */
export function copyCheckout() {
  const folder = mkdtempSync(path.join(tmpdir(), 'candor-promises-'));
  for (const part of PARTS)
    cpSync(path.join(ROOT, part), path.join(folder, part), { recursive: true });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');

  async function whileBroken<Result>(
    { file, text, replacement }: Break,
    work: () => Promise<Result>,
  ) {
    const target = path.join(folder, 'server/src', file);
    const sound = readFileSync(target, 'utf8');
    const parts = sound.split(text);
    if (parts.length !== 2) throw new Error(`${file} must hold this exactly once: ${text}`);
    writeFileSync(target, parts.join(replacement));
    try {
      return await work();
    } finally {
      writeFileSync(target, sound);
    }
  }

  return { folder, whileBroken, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
