import { finding, type Finding } from '../../domain/checks/finding.ts';
import type { Field } from '../../settings/field.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';

export type CheckNeeds = Pick<Desk, 'probes' | 'sources' | 'models'>;

/** One outside service, and how to test it. */
export interface ServiceCheck {
  key: string;
  label: string;
  /** Every setting that decides what is tested. */
  fields: Field<unknown>[];
  /** The one beside which its button belongs. */
  beside: Field<unknown>;
  /** The one that takes a name from the endpoint's list. */
  modelField?: Field<string>;
  /** What a test costs; null when nothing. */
  spends: (settings: Settings) => string | null;
  /** False leaves it out of a test of everything. */
  isSet: (settings: Settings) => boolean;
  /** May throw `SetupError`, for half a set-up. */
  test: (needs: CheckNeeds, settings: Settings) => Promise<Finding>;
}

export const anySet = (fields: Field<unknown>[]) => (settings: Settings) =>
  fields.some((field) => settings.get(field) !== null);

export const offline = (name: string) =>
  finding('OFFLINE', `OFFLINE is true, so ${name} is not contacted.`);

/** For a request that should be answered at once. */
export const QUICK_MS = 15_000;
