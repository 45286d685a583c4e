import { finding, type Finding } from '../../domain/checks/finding.ts';
import { isLoopback } from '../../domain/network/loopback.ts';
import type { ModelRole } from '../../ports/language-model.ts';
import type { ModelList } from '../../ports/probes.ts';
import type { SettingChange } from '../../settings/changes.ts';
import { FIELDS } from '../../settings/fields.ts';
import { sharedEndpointOf } from '../../settings/gemini.ts';
import { roleFields } from '../../settings/model-fields.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';
import { offline, QUICK_MS } from './service-check.ts';
import { withWithheldKey } from './test-service.ts';

/** As `endpointOf` chooses, but with no need of a model. */
function addressOf(settings: Settings, role: ModelRole | null) {
  const shared = sharedEndpointOf(settings);
  const own = role && roleFields(role);
  if (!own || (settings.get(own.baseUrl) ?? settings.get(own.apiKey)) === null)
    return { baseUrl: shared.baseUrl, urlField: FIELDS.modelBaseUrl, keyField: shared.apiKeyField };
  const urlField = settings.get(own.baseUrl) === null ? FIELDS.modelBaseUrl : own.baseUrl;
  return { baseUrl: settings.get(urlField), urlField, keyField: own.apiKey };
}

const none = (found: Finding): ModelList => ({ models: [], finding: found });

/** What the endpoint serves, as the settings would stand after `changes`, which are not saved. */
export async function listModels(
  { settings, probes }: Pick<Desk, 'settings' | 'probes'>,
  role: ModelRole | null,
  changes: readonly SettingChange[],
): Promise<ModelList> {
  const trial = settings.with(changes);
  const { baseUrl, urlField, keyField } = addressOf(trial, role);
  if (baseUrl === null) return none(finding('NOT_SET', 'Give an address first.', urlField.name));
  const { host, hostname } = new URL(baseUrl);
  if (trial.get(FIELDS.offline) && !isLoopback(hostname)) return none(offline(host));
  const settingNames = { baseUrl: urlField.name, apiKey: keyField.name };
  const address = { baseUrl, apiKey: trial.get(keyField), settingNames };
  const list = await probes.modelList(address, QUICK_MS);
  return { ...list, finding: withWithheldKey(list.finding, trial, [keyField]) };
}
