import type { Field } from './field.ts';
import { FIELDS } from './fields.ts';
import type { Settings } from './settings.ts';

export const GEMINI_URL = 'https://generativelanguage.googleapis.com/v1beta/openai';

/** A free key gets about 500 requests a day of it, and of Flash only 20: under three runs. */
export const GEMINI_MODEL = 'gemini-3.5-flash-lite';

export interface SharedEndpoint {
  baseUrl: string | null;
  model: string | null;
  apiKey: string | null;
  apiKeyField: Field<string>;
}

/** What serves a role that has nothing of its own. Gemini's key only fills what is left unset. */
export function sharedEndpointOf(settings: Settings): SharedEndpoint {
  const { modelBaseUrl, modelApiKey, geminiApiKey } = FIELDS;
  const set = {
    baseUrl: settings.get(modelBaseUrl),
    model: settings.get(FIELDS.model),
    apiKey: settings.get(modelApiKey),
    apiKeyField: modelApiKey,
  };
  const apiKey = settings.get(geminiApiKey);
  const gemini =
    settings.get(FIELDS.geminiBaseUrl) ?? (settings.get(FIELDS.offline) ? null : GEMINI_URL);
  if (apiKey === null || gemini === null || set.apiKey !== null) return set;
  const baseUrl = set.baseUrl ?? gemini;
  if (new URL(baseUrl).origin !== new URL(gemini).origin) return set;
  return { baseUrl, model: set.model ?? GEMINI_MODEL, apiKey, apiKeyField: geminiApiKey };
}
