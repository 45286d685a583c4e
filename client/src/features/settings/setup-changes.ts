import type { ProviderFragment, SettingSpecFragment as Setting } from '../../api/generated.ts';
import { changeOf, type Change } from './edits.ts';

export const NAMES = {
  baseUrl: 'LLM_BASE_URL',
  apiKey: 'LLM_API_KEY',
  model: 'LLM_MODEL',
  limits: 'LLM_LIMIT_PRESET',
} as const;

export interface Choices {
  provider: ProviderFragment;
  baseUrl: string;
  apiKey: string;
  model: string;
  limited: boolean;
}

export const limitsFor = ({ provider: { limits }, model }: Choices) =>
  limits && model.includes(limits.forModelsWith) ? limits : null;

const named = (settings: readonly Setting[], name: string) =>
  settings.find((setting) => setting.name === name);

/** What becomes of a key that is set already, if no other is typed. */
export function fateOfKey({ baseUrl }: Choices, settings: readonly Setting[]) {
  if (!named(settings, NAMES.apiKey)?.isSet) return null;
  return named(settings, NAMES.baseUrl)?.value === baseUrl.trim() ? 'kept' : 'dropped';
}

export function setupChanges(choices: Choices, settings: readonly Setting[]): Change[] {
  const { baseUrl, apiKey, model, limited } = choices;
  const keepsKey = apiKey === '' && fateOfKey(choices, settings) === 'kept';
  const texts = new Map<string, string>([
    [NAMES.baseUrl, baseUrl],
    [NAMES.model, model],
    [NAMES.limits, (limited && limitsFor(choices)?.name) || ''],
  ]);
  if (!keepsKey) texts.set(NAMES.apiKey, apiKey);
  return settings.flatMap((setting) => {
    const text = texts.get(setting.name);
    return text === undefined ? [] : [changeOf(setting, text)];
  });
}
