import { SetupError } from '../domain/failures/setup-error.ts';
import { isLoopback } from '../domain/network/loopback.ts';
import type { Engine } from '../domain/runs/run.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import { MODEL_ROLES, type ModelEndpoint, type ModelRole } from '../ports/language-model.ts';
import { FIELDS, roleFields, type Field } from './fields.ts';
import type { Settings } from './settings.ts';

/** Throws `SetupError` when the role has no complete endpoint. */
export function endpointOf(settings: Settings, role: ModelRole): ModelEndpoint {
  const own = roleFields(role);
  const isSet = (field: Field<string>) => settings.get(field) !== null;
  const baseUrlField = isSet(own.baseUrl) ? own.baseUrl : FIELDS.modelBaseUrl;
  const modelField = isSet(own.model) ? own.model : FIELDS.model;
  // One vendor's key must never travel to another's address.
  const apiKeyField = isSet(own.apiKey) || isSet(own.baseUrl) ? own.apiKey : FIELDS.modelApiKey;

  const baseUrl = settings.get(baseUrlField);
  const model = settings.get(modelField);
  if (baseUrl === null || model === null) {
    const missing = baseUrl === null ? baseUrlField : modelField;
    throw new SetupError(
      `A model needs ${missing.name}. Set it, or unset every LLM_ setting to use the RULES engine.`,
    );
  }
  if (settings.get(FIELDS.offline) && !isLoopback(new URL(baseUrl).hostname)) {
    throw new SetupError(
      `OFFLINE is true, but ${baseUrlField.name} is not a loopback address. Unset one of them.`,
    );
  }
  return {
    baseUrl,
    model,
    apiKey: settings.get(apiKeyField),
    settingNames: { baseUrl: baseUrlField.name, apiKey: apiKeyField.name, model: modelField.name },
    timeoutMs: settings.get(FIELDS.modelTimeoutSeconds) * SECOND_MS,
    idleTimeoutMs: settings.get(FIELDS.modelIdleSeconds) * SECOND_MS,
  };
}

/** Any model setting asks for a model, so that half a set-up is an error and never silently RULES. */
export function engineOf(settings: Settings): Engine {
  const fields = [
    FIELDS.modelBaseUrl,
    FIELDS.modelApiKey,
    FIELDS.model,
    ...MODEL_ROLES.flatMap((role) => Object.values(roleFields(role))),
  ];
  return fields.some((field) => settings.get(field) !== null) ? 'MODEL' : 'RULES';
}

/** Empty under RULES. */
export function modelsOf(settings: Settings): { role: ModelRole; model: string }[] {
  if (engineOf(settings) === 'RULES') return [];
  return MODEL_ROLES.map((role) => ({ role, model: endpointOf(settings, role).model }));
}
