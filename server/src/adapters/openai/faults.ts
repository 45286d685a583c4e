import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { SpentQuota } from '../../ports/endpoint-limiter.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';
import { quotable } from '../vendor/safe-text.ts';
import { throttleOf } from './throttles.ts';
import type { Fault } from './vendor-error.ts';

/** An overloaded server often recovers at once; a rate limit is counted by the minute. */
const BUSY_WAIT_MS = 500;
const RATE_LIMIT_WAIT_MS = 2000;

interface Diagnosis {
  matches: (fault: Fault) => boolean;
  what: string;
  advice: (settings: ModelEndpoint['settingNames']) => string;
  /** Only a temporary fault has one. */
  firstWaitMs?: number;
}

export const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|valid API key/i;
const SPENT_QUOTA = /insufficient_quota|per.?day|insufficient (balance|credits)/i;
const SMALL_CONTEXT = /exceed_context_size|context.(length|size|window)/i;

/** The first row that matches decides. */
const DIAGNOSES: readonly Diagnosis[] = [
  {
    matches: ({ kind }) => kind === 'unreachable',
    what: 'could not be reached',
    advice: ({ baseUrl }) => `start its server, or correct ${baseUrl}`,
  },
  {
    matches: ({ kind }) => kind === 'dropped',
    what: 'broke off before its reply was whole',
    advice: ({ baseUrl }) => `try again, or check the server at ${baseUrl}`,
    firstWaitMs: BUSY_WAIT_MS,
  },
  {
    matches: ({ kind }) => kind === 'garbled',
    what: 'answered with something other than a chat completion',
    advice: ({ baseUrl }) => `check ${baseUrl}, which usually ends in /v1`,
  },
  {
    matches: ({ kind }) => kind === 'oversized',
    what: 'sent a reply too large to be an answer',
    advice: ({ model }) => `try again, or choose another model in ${model}`,
  },
  {
    matches: ({ status }) => status >= 300 && status < 400,
    what: 'answered with a redirect, which is never followed',
    advice: ({ baseUrl }) => `put the final address in ${baseUrl}`,
  },
  {
    matches: ({ status, details }) => status === 401 || BAD_KEY.test(details),
    what: 'needs a valid key',
    advice: ({ apiKey }) => `set ${apiKey} to one`,
  },
  {
    matches: ({ status, details }) => status === 402 || SPENT_QUOTA.test(details),
    what: 'has no quota or credit left',
    advice: ({ apiKey }) => `add credit, wait for the quota to reset, or change ${apiKey}`,
  },
  {
    matches: ({ status }) => status === 403,
    what: 'denied access',
    advice: ({ apiKey, model }) => `check that the key in ${apiKey} may use ${model}`,
  },
  {
    matches: ({ status, details }) =>
      [404, 405].includes(status) || /model_not_found/.test(details),
    what: 'was not found',
    advice: ({ baseUrl, model }) => `check ${model} and ${baseUrl}, and pull a local model first`,
  },
  {
    matches: ({ status, details }) => status === 429 || /rate_limit_exceeded/.test(details),
    what: 'is limiting requests',
    advice: ({ apiKey }) => `try again later, or put a key with a higher limit in ${apiKey}`,
    firstWaitMs: RATE_LIMIT_WAIT_MS,
  },
  {
    matches: (fault) => throttleOf(fault) !== null,
    what: 'is busy',
    advice: ({ baseUrl }) => `try again later, or see what else uses the server at ${baseUrl}`,
    firstWaitMs: RATE_LIMIT_WAIT_MS,
  },
  {
    matches: ({ details }) => SMALL_CONTEXT.test(details),
    what: 'has too small a context for the prompt',
    advice: ({ model }) => `give it 4,096 tokens or more, or choose another model in ${model}`,
  },
  {
    matches: ({ status, details }) =>
      status === 408 || status >= 500 || (status === 0 && /server_error|overloaded/.test(details)),
    what: 'is failing or overloaded',
    advice: ({ baseUrl }) => `try again later, or check the server at ${baseUrl}`,
    firstWaitMs: BUSY_WAIT_MS,
  },
];

const OTHERWISE: Omit<Diagnosis, 'matches'> = {
  what: 'answered with an error',
  advice: ({ baseUrl, model }) => `check ${model} and ${baseUrl}`,
};

/** The sentence for the user, and the wait before a first retry: null where none can help. */
export function diagnose(
  fault: Fault,
  endpoint: ModelEndpoint,
): { message: string; firstWaitMs: number | null } {
  const { what, advice, firstWaitMs } = DIAGNOSES.find((row) => row.matches(fault)) ?? OTHERWISE;
  const evidence = [fault.status, quotable(fault.said, endpoint.apiKey)].filter(Boolean).join(': ');
  const cause = evidence ? `${what} (${evidence})` : what;
  return {
    message: `${modelName(endpoint)} ${cause}; ${advice(endpoint.settingNames)}.`,
    firstWaitMs: firstWaitMs ?? null,
  };
}

export function spentQuotaMessage({ perDay, until }: SpentQuota, endpoint: ModelEndpoint): string {
  const { apiKey, perDay: perDaySetting } = endpoint.settingNames;
  const minute = new Date(Math.ceil(until / MINUTE_MS) * MINUTE_MS).toISOString();
  const retry = `try again after ${minute.slice(0, 10)} ${minute.slice(11, 16)} UTC`;
  if (perDay === null)
    return `${modelName(endpoint)} has no quota left, by its last reply; ${retry}, or change ${apiKey}.`;
  const advice = perDay === endpoint.limits.perDay ? `raise ${perDaySetting}` : `change ${apiKey}`;
  return `${modelName(endpoint)} has reached its limit on requests a day (${perDay}); ${retry}, or ${advice}.`;
}

/** How an error's sentence begins. The rest of the address is left out, as it may hold a secret. */
export function modelName({ model, baseUrl, apiKey }: ModelEndpoint): string {
  const name = apiKey && model.includes(apiKey) ? quotable(model, apiKey) : model;
  return `The model ${name} at ${new URL(baseUrl).host}`;
}
