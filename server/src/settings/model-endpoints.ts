import { SetupError } from '../domain/failures/setup-error.ts';
import { limitsBy, lowest, type LimitKind } from '../domain/limits/limits.ts';
import { allowanceOf, isLocalServer } from '../domain/limits/sharing.ts';
import type { Engine } from '../domain/runs/run.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import { MODEL_ROLES, type ModelEndpoint, type ModelRole } from '../ports/language-model.ts';
import { limitsSetFor } from './endpoint-limits.ts';
import type { Field } from './field.ts';
import { FIELDS } from './fields.ts';
import { sharedEndpointOf } from './gemini.ts';
import { limitFields, roleFields } from './model-fields.ts';
import { checkOffline } from './offline.ts';
import type { Settings } from './settings.ts';

function ownEndpointOf(settings: Settings, role: ModelRole): ModelEndpoint {
  const own = roleFields(role);
  const isSet = (field: Field<string>) => settings.get(field) !== null;
  const shared = sharedEndpointOf(settings);
  const baseUrlField = isSet(own.baseUrl) ? own.baseUrl : FIELDS.modelBaseUrl;
  const modelField = isSet(own.model) ? own.model : FIELDS.model;
  // One vendor's key must never travel to another's address.
  const apiKeyField = isSet(own.apiKey) || isSet(own.baseUrl) ? own.apiKey : shared.apiKeyField;

  // A role's own key was not entered for Gemini, nor is Gemini's model served at a role's own address.
  const baseUrl = settings.get(baseUrlField) ?? (isSet(own.apiKey) ? null : shared.baseUrl);
  const model = settings.get(modelField) ?? (isSet(own.baseUrl) ? null : shared.model);
  if (baseUrl === null || model === null) {
    const missing = baseUrl === null ? baseUrlField : modelField;
    throw new SetupError(
      `A model needs ${missing.name}. Set it, or unset every LLM_ setting to use the RULES engine.`,
    );
  }
  checkOffline(settings, baseUrl, baseUrlField);
  const { limits, localPreset } = limitsSetFor(settings, role);
  const ownDay = limitFields(role).perDay;
  const dayField = isSet(own.baseUrl) || settings.get(ownDay) ? ownDay : limitFields(null).perDay;
  return {
    baseUrl,
    model,
    apiKey: settings.get(apiKeyField),
    settingNames: {
      baseUrl: baseUrlField.name,
      apiKey: apiKeyField.name,
      model: modelField.name,
      perDay: dayField.name,
    },
    limits,
    local: localPreset || isLocalServer(baseUrl),
    timeoutMs: settings.get(FIELDS.modelTimeoutSeconds) * SECOND_MS,
    idleTimeoutMs: settings.get(FIELDS.modelIdleSeconds) * SECOND_MS,
  };
}

/** Built once, since every call asks whether any of them is set. */
const LIMIT_FIELDS: Field<unknown>[] = [null, ...MODEL_ROLES].flatMap((role) =>
  Object.values(limitFields(role)),
);

/** Throws `SetupError` when the role has no complete endpoint. */
export function endpointOf(settings: Settings, role: ModelRole): ModelEndpoint {
  const own = ownEndpointOf(settings, role);
  const isSet = (field: Field<unknown>) => settings.get(field) !== null;
  if (!LIMIT_FIELDS.some(isSet)) return own;

  // Roles that share an allowance are all held to the lowest limit that any of them names.
  const all = MODEL_ROLES.map((each) => ownEndpointOf(settings, each));
  const { origin } = new URL(own.baseUrl);
  const local = all.some((other) => other.local && new URL(other.baseUrl).origin === origin);
  const sharers = (kind: LimitKind) =>
    all.filter(
      (other) => allowanceOf({ ...other, local }, kind) === allowanceOf({ ...own, local }, kind),
    );
  const limits = limitsBy((kind) => lowest(sharers(kind).map((other) => other.limits[kind])));
  const strictest = sharers('perDay').find((other) => other.limits.perDay === limits.perDay) ?? own;
  const settingNames = { ...own.settingNames, perDay: strictest.settingNames.perDay };
  return { ...own, local, limits, settingNames };
}

export const ENDPOINT_FIELDS: Field<string>[] = [
  FIELDS.modelBaseUrl,
  FIELDS.modelApiKey,
  FIELDS.model,
  ...MODEL_ROLES.flatMap((role) => Object.values(roleFields(role))),
];

/** Any model setting asks for a model, so that half a set-up is an error and never silently RULES. */
export function engineOf(settings: Settings): Engine {
  const asked = ENDPOINT_FIELDS.some((field) => settings.get(field) !== null);
  return asked || sharedEndpointOf(settings).baseUrl !== null ? 'MODEL' : 'RULES';
}

/** Empty under RULES. */
export function modelsOf(settings: Settings): { role: ModelRole; model: string }[] {
  if (engineOf(settings) === 'RULES') return [];
  return MODEL_ROLES.map((role) => ({ role, model: endpointOf(settings, role).model }));
}
