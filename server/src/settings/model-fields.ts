import { PRESET_NAMES } from '../domain/limits/presets.ts';
import type { ModelRole } from '../ports/language-model.ts';
import { standIn, type Field, type Fields } from './field.ts';
import * as kinds from './kinds.ts';

const modelBaseUrl: Field<string> = {
  name: 'LLM_BASE_URL',
  label: 'Base URL',
  kind: kinds.url,
  about: 'Any OpenAI-compatible endpoint. Unset: Gemini if it has a key, or else the RULES engine.',
};
const geminiBaseUrl = standIn('GEMINI_BASE_URL', 'Gemini');

export const MODEL_FIELDS = {
  modelBaseUrl,
  modelApiKey: {
    name: 'LLM_API_KEY',
    label: 'API key',
    kind: kinds.apiKey,
    about: "That endpoint's key, if it needs one.",
    sentTo: [modelBaseUrl],
  },
  model: {
    name: 'LLM_MODEL',
    label: 'Model',
    kind: kinds.text,
    about: 'The model for every role that names none of its own.',
  },
  geminiApiKey: {
    name: 'GEMINI_API_KEY',
    label: 'Gemini key',
    kind: kinds.apiKey,
    about: 'Enough on its own to run on Gemini. It is sent nowhere else.',
    sentTo: [geminiBaseUrl],
    shared: true,
  },
  geminiBaseUrl,
} satisfies Fields;

const embeddingBaseUrl: Field<string> = {
  name: 'LLM_EMBEDDING_BASE_URL',
  label: 'Embedding base URL',
  kind: kinds.url,
  about: "The embedding model's own endpoint. It is never sent LLM_API_KEY.",
};
const mem0BaseUrl = standIn('MEM0_BASE_URL', 'Mem0');

export const MEMORY_FIELDS = {
  embeddingModel: {
    name: 'LLM_EMBEDDING_MODEL',
    label: 'Embedding model',
    kind: kinds.text,
    about: 'An embedding model, to search memories by meaning. Unset: by their words.',
  },
  embeddingBaseUrl,
  embeddingApiKey: {
    name: 'LLM_EMBEDDING_API_KEY',
    label: 'Embedding key',
    kind: kinds.apiKey,
    about: "The embedding model's own key.",
    sentTo: [embeddingBaseUrl, modelBaseUrl],
  },
  mem0ApiKey: {
    name: 'MEM0_API_KEY',
    label: 'Mem0 key',
    kind: kinds.apiKey,
    about: "Copy memories to Mem0's service and search them there. They then leave this machine.",
    sentTo: [mem0BaseUrl],
  },
  mem0BaseUrl,
} satisfies Fields;

export function roleFields(role: ModelRole): Record<'model' | 'baseUrl' | 'apiKey', Field<string>> {
  const prefix = `LLM_${role.toUpperCase()}`;
  const baseUrl = {
    name: `${prefix}_BASE_URL`,
    label: 'Base URL',
    kind: kinds.url,
    about: `The ${role}'s own endpoint. It is never sent LLM_API_KEY.`,
    role,
  };
  return {
    model: {
      name: `${prefix}_MODEL`,
      label: 'Model',
      kind: kinds.text,
      about: `The ${role}'s own model.`,
      role,
    },
    baseUrl,
    apiKey: {
      name: `${prefix}_API_KEY`,
      label: 'API key',
      kind: kinds.apiKey,
      about: `The ${role}'s own key.`,
      sentTo: [baseUrl, modelBaseUrl],
      role,
    },
  };
}

const atOnce = kinds.wholeNumber(1, 1000);
/** Each request is a row to be counted, so a larger limit is best left unset. */
const requests = kinds.wholeNumber(1, 100_000);
const preset = kinds.oneOf(PRESET_NAMES);

/** One role's limits, or with null those of every role that has no endpoint of its own. */
export function limitFields(role: ModelRole | null) {
  const prefix = role ? `LLM_${role.toUpperCase()}` : 'LLM';
  const target = role ? `the ${role}'s model` : 'a model';
  const most = (suffix: string, kind: kinds.Kind<number>, when: string): Field<number> => ({
    name: `${prefix}_${suffix}`,
    label: `Requests ${when}`,
    kind,
    about: `The most requests to ${target} ${when}.${role ? '' : ' Unset: none, until the endpoint answers that there were too many.'}`,
    ...(role && { role }),
  });
  return {
    preset: {
      name: `${prefix}_LIMIT_PRESET`,
      label: 'Ready-made limits',
      kind: preset,
      about: role
        ? `Ready-made limits for ${target}.`
        : `Ready-made limits: ${PRESET_NAMES.join(', ')}. A number that you set beats them.`,
      ...(role && { role }),
    },
    concurrency: most('MAX_CONCURRENT', atOnce, 'at once'),
    perMinute: most('MAX_PER_MINUTE', requests, 'in any minute'),
    perDay: most('MAX_PER_DAY', requests, 'in any 24 hours'),
  };
}
