import { finding, type Finding } from '../../domain/checks/finding.ts';
import { MODEL_ROLES, type ModelRole } from '../../ports/language-model.ts';
import { FIELDS } from '../../settings/fields.ts';
import { endpointOf, engineOf } from '../../settings/model-endpoints.ts';
import { roleFields } from '../../settings/model-fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { BUDGETS, unpriced } from '../cost/budget.ts';
import { priceOf } from '../cost/model-prices.ts';
import { anySet, type CheckNeeds, type ServiceCheck } from './service-check.ts';

/** Long enough for a local server to load its model. */
const LONGEST_MS = 120_000;
const SPENDS =
  'A test sends one short request, which a hosted model bills or counts against your quota.';

const { modelBaseUrl, modelApiKey, model, geminiApiKey, geminiBaseUrl } = FIELDS;
const SHARED = [modelBaseUrl, modelApiKey, model, geminiApiKey, geminiBaseUrl];

const ownFields = (role: ModelRole) => Object.values(roleFields(role));
const plainRole = (settings: Settings) =>
  MODEL_ROLES.find((role) => !anySet(ownFields(role))(settings));

async function testRole(needs: CheckNeeds, settings: Settings, role: ModelRole): Promise<Finding> {
  if (engineOf(settings) === 'RULES') {
    return settings.get(geminiApiKey) !== null && settings.get(FIELDS.offline)
      ? finding('OFFLINE', 'OFFLINE is true, so Gemini is not contacted and the engine is RULES.')
      : finding('NOT_SET', 'No model is set, so the engine is RULES.');
  }
  const endpoint = endpointOf(settings, role);
  const found = await needs.probes.model(endpoint, Math.min(endpoint.timeoutMs, LONGEST_MS));
  const price = priceOf({ settings, prices: needs.models.prices }, endpoint);
  if (found.outcome !== 'OK' || price || !anySet(BUDGETS)(settings)) return found;
  const refusal = `It answers, but runs would be refused. ${unpriced(endpoint.model).message}`;
  return finding('BAD_SETTING', refusal, FIELDS.modelPrices.name);
}

const sharedCheck: ServiceCheck = {
  key: 'model',
  label: 'Model',
  fields: [...SHARED, FIELDS.modelTimeoutSeconds, FIELDS.modelPrices, ...BUDGETS],
  beside: model,
  modelField: model,
  spends: () => SPENDS,
  isSet: (settings) => anySet([modelBaseUrl, geminiApiKey])(settings) && !!plainRole(settings),
  async test(needs, settings) {
    const role = plainRole(settings);
    if (!role) return finding('NOT_SET', 'Every role has settings of its own, so test those.');
    return testRole(needs, settings, role);
  },
};

const roleCheck = (role: ModelRole): ServiceCheck => ({
  key: `${role}-model`,
  label: `The ${role}'s model`,
  fields: [...ownFields(role), ...sharedCheck.fields],
  beside: roleFields(role).apiKey,
  modelField: roleFields(role).model,
  spends: () => SPENDS,
  isSet: anySet(ownFields(role)),
  test: (needs, settings) => testRole(needs, settings, role),
});

export const MODEL_CHECKS = [sharedCheck, ...MODEL_ROLES.map(roleCheck)];
