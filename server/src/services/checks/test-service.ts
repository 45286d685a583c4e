import { finding, type Finding } from '../../domain/checks/finding.ts';
import { NotFoundError, UnavailableError } from '../../domain/failures/refusals.ts';
import { SetupError } from '../../domain/failures/setup-error.ts';
import type { SettingChange } from '../../settings/changes.ts';
import type { Field } from '../../settings/field.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';
import { ACCOUNT_CHECKS } from './account-checks.ts';
import { MODEL_CHECKS } from './model-checks.ts';
import type { CheckNeeds } from './service-check.ts';
import { SOURCE_CHECKS } from './source-checks.ts';

export const SERVICE_CHECKS = [...MODEL_CHECKS, ...SOURCE_CHECKS, ...ACCOUNT_CHECKS];

/** A key that was withheld would otherwise look like one that was never entered. */
export function withWithheldKey(found: Finding, settings: Settings, fields: Field<unknown>[]) {
  const blamed = fields.find(({ name }) => name === found.setting);
  const problem = found.outcome === 'BAD_KEY' && blamed && settings.stateOf(blamed).problem;
  return problem ? { ...found, message: `${found.message} ${problem}` } : found;
}

function findingOf(error: unknown, fields: Field<unknown>[]): Finding {
  if (!(error instanceof SetupError || error instanceof UnavailableError)) throw error;
  const { message } = error;
  const names: string[] = message.match(/[A-Z\d_]{4,}/g) ?? [];
  const setting = names.find((word) => fields.some(({ name }) => name === word)) ?? null;
  return finding(names[0] === 'OFFLINE' ? 'OFFLINE' : 'BAD_SETTING', message, setting);
}

/** Tests one service as the settings would stand after `changes`, which are not saved. */
export async function testService(
  needs: CheckNeeds & Pick<Desk, 'settings'>,
  key: string,
  changes: readonly SettingChange[],
): Promise<Finding> {
  const check = SERVICE_CHECKS.find((one) => one.key === key);
  if (!check) {
    const keys = SERVICE_CHECKS.map((one) => one.key).join(', ');
    throw new NotFoundError(
      `No service is called ${JSON.stringify(key.slice(0, 60))}. There are: ${keys}.`,
    );
  }
  const trial = needs.settings.with(changes);
  const found = await check.test(needs, trial).catch((error) => findingOf(error, check.fields));
  return withWithheldKey(found, trial, check.fields);
}
