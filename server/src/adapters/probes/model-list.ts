import { z } from 'zod';
import { finding, type Finding } from '../../domain/checks/finding.ts';
import { nearbyAddresses, nearestNames } from '../../domain/checks/near-misses.ts';
import { plural } from '../../domain/text/formats.ts';
import type { ServiceAddress } from '../../ports/memory-services.ts';
import type { ModelList } from '../../ports/probes.ts';
import { quotable } from '../vendor/safe-text.ts';
import { explainFailure } from './explain-failure.ts';
import { ask, bearer, type Failure } from './probe-request.ts';

const API = 'an OpenAI-compatible API';
const MAX_MODELS = 2000;
/** For the requests that only sharpen a finding. */
const SECOND_LOOK_MS = 5000;
const NO_SUCH_MODEL =
  /model_not_found|model.{0,200}(not (be )?found|not exist)|(valid|unknown) model/i;

// Ollama sends null when it has no model.
const listReply = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

const askList = (baseUrl: string, apiKey: string | null, timeoutMs: number) =>
  ask({ baseUrl, path: '/models', headers: bearer(apiKey), reply: listReply, timeoutMs });

/** A name that shortening or hiding the key would change is left out. */
function namesIn({ data }: z.infer<typeof listReply>, { baseUrl, apiKey }: ServiceAddress) {
  // Gemini lists a prefix that its requests do without.
  const prefix = baseUrl.includes('/v1beta/openai') ? /^models\// : /^$/;
  const names = (data ?? []).slice(0, MAX_MODELS).map(({ id }) => id.replace(prefix, ''));
  // A local server's dummy key, such as "ollama" or "x", may well be part of a name.
  const key = apiKey !== null && apiKey.length >= 8 ? apiKey : null;
  return [...new Set(names)].filter((name) => name && quotable(name, key) === name).toSorted();
}

/** No key is sent: it was entered for another address. So a demand for one also shows the API. */
async function withBetterAddress(found: Finding, address: ServiceAddress): Promise<Finding> {
  if (found.outcome !== 'WRONG_PATH' && found.outcome !== 'NOT_THE_API') return found;
  for (const nearby of nearbyAddresses(address.baseUrl)) {
    const answer = await askList(nearby, null, SECOND_LOOK_MS);
    if ('failure' in answer && (answer.failure === 'timeout' || answer.failure.status !== 401))
      continue;
    const { host, pathname } = new URL(nearby);
    if (quotable(pathname, address.apiKey) !== pathname) continue;
    const message = `${host} answers, but the API is not at that path. Try ${nearby}.`;
    return finding('WRONG_PATH', message, address.settingNames.baseUrl, [nearby]);
  }
  return found;
}

export async function listModels(address: ServiceAddress, timeoutMs: number): Promise<ModelList> {
  const answer = await askList(address.baseUrl, address.apiKey, timeoutMs);
  if ('failure' in answer) {
    const found = explainFailure(answer.failure, { ...address, api: API, timeoutMs });
    return { models: [], finding: await withBetterAddress(found, address) };
  }
  const models = namesIn(answer.reply, address);
  const count = `${models.length || 'no'} ${plural(models.length, 'model')}`;
  return { models, finding: finding('OK', `${new URL(address.baseUrl).host} lists ${count}.`) };
}

/** A 404 can mean the path or the model, and the endpoint's list tells which. */
export async function explainModelFailure(
  failure: Failure,
  address: ServiceAddress & { model: string },
  modelSetting: string,
  timeoutMs: number,
): Promise<Finding> {
  const found = explainFailure(failure, { ...address, api: API, timeoutMs });
  if (failure === 'timeout' || !['WRONG_PATH', 'NOT_THE_API', 'FAILING'].includes(found.outcome))
    return found;
  const answer = await askList(address.baseUrl, address.apiKey, SECOND_LOOK_MS);
  const names = 'reply' in answer ? namesIn(answer.reply, address) : null;
  const unlisted = failure.status === 404 && names !== null && !names.includes(address.model);
  if (!NO_SUCH_MODEL.test(failure.details) && !(unlisted && /model/i.test(failure.details)))
    return withBetterAddress(found, address);

  const others = (names ?? []).filter((name) => name !== address.model);
  const nearest = nearestNames(address.model, others);
  const advice =
    nearest.length > 0
      ? `The nearest that it lists: ${nearest.join(', ')}.`
      : 'It lists no other. On Ollama, pull one first.';
  const missing = `${new URL(address.baseUrl).host} serves no model named ${quotable(address.model, address.apiKey)}.`;
  return finding('UNKNOWN_MODEL', `${missing} ${advice}`, modelSetting, nearest);
}
