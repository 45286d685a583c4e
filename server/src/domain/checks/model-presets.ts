import type { PRESET_NAMES } from '../limits/presets.ts';

export interface PresetLimits {
  name: (typeof PRESET_NAMES)[number];
  about: string;
  /** They hold for a model with this in its name; empty for every model. */
  forModelsWith: string;
}

const ONE_MACHINE: PresetLimits = {
  name: 'local',
  about: 'Send one request at a time, as one computer needs',
  forModelsWith: '',
};

export interface ModelPreset {
  key: string;
  name: string;
  about: string;
  baseUrl: string;
  /** Where to get a key; null when none is needed. */
  keyUrl: string | null;
  limits: PresetLimits | null;
  /** Null where only the endpoint's own list can tell. */
  model: string | null;
}

/** As of December 2026. Vendors retire models often, so the set-up prefers the endpoint's list. */
export const MODEL_PRESETS: readonly ModelPreset[] = [
  {
    key: 'gemini',
    name: 'Gemini',
    about: "Google's models. A free key allows about 500 requests a day on Flash-Lite.",
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    keyUrl: 'https://aistudio.google.com/apikey',
    limits: {
      name: 'gemini-lite-free',
      about: "Keep to a free key's 500 requests a day",
      forModelsWith: 'flash-lite',
    },
    model: 'gemini-3.5-flash-lite',
  },
  {
    key: 'openai',
    name: 'OpenAI',
    about: 'Paid by use, from credit that you buy first.',
    baseUrl: 'https://api.openai.com/v1',
    keyUrl: 'https://platform.openai.com/api-keys',
    limits: null,
    model: 'gpt-5.4-mini',
  },
  {
    key: 'openrouter',
    name: 'OpenRouter',
    about: "Many makers' models under one key. Its free ones allow 50 requests a day.",
    baseUrl: 'https://openrouter.ai/api/v1',
    keyUrl: 'https://openrouter.ai/keys',
    limits: {
      name: 'openrouter-free',
      about: "Keep to a free model's 20 requests a minute and 50 a day",
      forModelsWith: ':free',
    },
    model: 'openai/gpt-5.4-mini',
  },
  {
    key: 'deepseek',
    name: 'DeepSeek',
    about: 'Paid by use, from a balance that you top up.',
    baseUrl: 'https://api.deepseek.com',
    keyUrl: 'https://platform.deepseek.com/api_keys',
    limits: null,
    model: 'deepseek-flash',
  },
  {
    key: 'ollama',
    name: 'Ollama',
    about: 'Runs on your computer, with no key. Pull a model with it first.',
    baseUrl: 'http://localhost:11434/v1',
    keyUrl: null,
    limits: ONE_MACHINE,
    model: 'qwen3:8b',
  },
  {
    key: 'llama-cpp',
    name: 'llama.cpp',
    about: 'Runs on your computer, with no key. Older builds of llama-server use port 8080.',
    baseUrl: 'http://localhost:9931/v1',
    keyUrl: null,
    limits: ONE_MACHINE,
    model: null,
  },
];
