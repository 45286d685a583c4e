import type { ScanSchedule } from '../domain/newsroom/newsroom.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export function scanScheduleOf(settings: Settings): ScanSchedule {
  return {
    scheduled: settings.get(FIELDS.scanScheduled),
    intervalMinutes: settings.get(FIELDS.scanIntervalMinutes),
  };
}
