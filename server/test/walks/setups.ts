import { onTestFinished } from 'vitest';
import type { Environment } from '../../src/settings/settings.ts';
import { startModelServer } from '../support/model-server.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

const SETUPS = [
  { market: 'demo', engine: 'RULES' },
  { market: 'demo', engine: 'MODEL' },
  { market: 'real', engine: 'RULES' },
  { market: 'real', engine: 'MODEL' },
] as const;

export type Setup = (typeof SETUPS)[number];

/** For `test.for`: a walk's usual set-ups, or all four with `THOROUGH=true`. */
export function setupsOf(...usual: Setup[]): Setup[] {
  const wanted = process.env.THOROUGH === 'true' ? SETUPS : usual;
  return wanted.filter(({ market }) => market === 'demo' || !lacksSharedData('a real market'));
}

/** The settings of a set-up, and a loopback model that lasts as long as the test. */
export async function prepare({ market, engine }: Setup) {
  const model = await startModelServer();
  onTestFinished(() => model.close());
  const marketSettings: Environment =
    market === 'real' ? { MARKET_DATA_DIR: sharedPath('market') } : {};
  const engineSettings: Environment =
    engine === 'MODEL' ? { LLM_BASE_URL: model.baseUrl, LLM_MODEL: 'test-model' } : {};
  return { model, marketSettings, environment: { ...marketSettings, ...engineSettings } };
}
