import envPaths from 'env-paths';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export function dataDirOf(settings: Settings): string {
  return settings.get(FIELDS.dataDir) ?? envPaths('candor', { suffix: '' }).data;
}
