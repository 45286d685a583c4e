import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

export const ROOT = path.resolve(import.meta.dirname, '..');

const manifestSchema = z.object({ bin: z.record(z.string(), z.string()) });

/** Runs an installed package's command with this Node, and exits with its code if it fails. */
export function runTool(
  packageName: string,
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): void {
  const folder = path.join(ROOT, 'node_modules', packageName);
  const manifest: unknown = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const script = path.join(folder, manifestSchema.parse(manifest).bin[command] ?? command);
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
