import { existsSync } from 'node:fs';
import path from 'node:path';

const SHARED_DIR = path.resolve(import.meta.dirname, '../../../../shared');

/** Third-party reference data lies beside the checkout, and is never copied into it. */
export function sharedPath(...segments: string[]): string {
  return path.join(SHARED_DIR, ...segments);
}

/** For `describe.skipIf`: true, with the reason printed, when the reference data is absent. */
export function lacksSharedData(what: string): boolean {
  if (existsSync(sharedPath('market'))) return false;
  process.stderr.write(`Skipping ${what}: there is no reference data in ../shared.\n`);
  return true;
}
