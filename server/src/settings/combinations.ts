import { SetupError } from '../domain/failures/setup-error.ts';
import { alpacaOf } from './alpaca.ts';
import type { Field } from './field.ts';
import { FIELDS } from './fields.ts';
import { embeddingEndpointOf } from './memory-services.ts';
import { ENDPOINT_FIELDS, modelsOf } from './model-endpoints.ts';
import type { Settings } from './settings.ts';
import { signInOf } from './sign-in.ts';

interface Combination {
  /** Throws `SetupError`. */
  check: (settings: Settings) => unknown;
  /** Its settings, in the order in which their overrides give way. */
  tiers: Field<unknown>[][];
}

const MODELS = [...ENDPOINT_FIELDS, FIELDS.geminiApiKey];
const EMBEDDING = [FIELDS.embeddingModel, FIELDS.embeddingBaseUrl, FIELDS.embeddingApiKey];

/** Settings that are right only together. */
const COMBINATIONS: Combination[] = [
  { check: modelsOf, tiers: [ENDPOINT_FIELDS, MODELS] },
  { check: embeddingEndpointOf, tiers: [EMBEDDING, MODELS] },
  { check: alpacaOf, tiers: [[FIELDS.alpacaKeyId, FIELDS.alpacaSecretKey]] },
  { check: signInOf, tiers: [[FIELDS.signIn]] },
];

/** Throws `SetupError`, so that half a set-up fails at the start and not in the first run. */
export function checkCombinations(settings: Settings): void {
  for (const { check } of COMBINATIONS) check(settings);
}

export function firstFailure(settings: Settings) {
  for (const { check, tiers } of COMBINATIONS) {
    try {
      check(settings);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return { error, tiers };
    }
  }
  return null;
}

/** Sets aside the overrides of each combination that fails, which leaves it to the environment. */
export function fitted(settings: Settings): { settings: Settings; setAside: Map<string, string> } {
  const overrides = new Map(settings.overrides);
  const setAside = new Map<string, string>();
  for (;;) {
    const trial = settings.under(overrides);
    const failure = firstFailure(trial);
    if (!failure) return { settings: trial, setAside };
    const { error, tiers } = failure;
    const culprits = tiers
      .map((fields) => fields.filter(({ name }) => overrides.has(name) && !setAside.has(name)))
      .find((fields) => fields.length > 0);
    if (!culprits) throw error;
    for (const { name } of culprits) {
      const problem = `The saved ${name} is not in use. ${error.message}`;
      overrides.set(name, { text: '', address: null, problem });
      setAside.set(name, error.message);
    }
  }
}
