import { Decimal } from 'decimal.js';
import { z } from 'zod';
import type { ReplyCache } from '../../db/cost/reply-cache.ts';
import type { CallRecord, ReplySource } from '../../domain/cost/call-record.ts';
import { typicalTokens } from '../../domain/cost/estimate.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type {
  LanguageModel,
  ModelCall,
  ModelEndpoint,
  ModelObserver,
  ModelRequest,
} from '../../ports/language-model.ts';
import type { PriceList } from '../../ports/price-list.ts';
import { endpointOf, engineOf } from '../../settings/model-endpoints.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Budgets, RunTab } from './budget.ts';
import { madeCall, reusedReply, type Question } from './call-records.ts';
import { priceOf } from './model-prices.ts';
import { promptHashOf, schemaTextOf } from './prompt-hash.ts';

/** What a process has one of. */
export interface Models {
  client: LanguageModel;
  prices: PriceList;
  budgets: Budgets;
  cache: ReplyCache;
  settings: Settings;
}

/** Whose calls these are, and what becomes of them. */
export interface Meter {
  tab: RunTab;
  /** By prompt hash. Null as a source is this very run, before a restart: it has its record already. */
  answers: ReadonlyMap<string, { output: string; source: ReplySource | null }>;
  cache: 'read and write' | 'write' | 'none';
  /** Resolves with whether the records went to the database. */
  save(records: CallRecord[]): Promise<boolean>;
  /** Takes work that the answer need not wait for, but the end of the run must. */
  later(work: () => Promise<unknown>): void;
}

/** A run keeps its engine, so that no result is part model and part rules under one label. */
const MODEL_GONE =
  'This began on a model, and none is set any more. Retry it on the RULES engine, or set a model first.';

const fieldsSchema = z.record(z.string(), z.unknown());

/** An answer that was paid for before, if it still fits the schema. */
async function reusable<Output>(
  { cache }: Models,
  meter: Meter,
  request: ModelRequest<Output>,
  promptHash: string,
) {
  const cached = async () => {
    const output =
      meter.cache === 'read and write' && !request.personal
        ? await cache.get(promptHash)
        : undefined;
    return output === undefined ? undefined : { output, source: 'CACHE' as const };
  };
  const answer = meter.answers.get(promptHash) ?? (await cached());
  const parsed = answer && request.schema.safeParse(JSON.parse(answer.output));
  return answer && parsed?.success ? { ...answer, value: parsed.data } : null;
}

async function call<Output>(
  models: Models,
  meter: Meter,
  asked: { endpoint: ModelEndpoint; question: Question; request: ModelRequest<Output> },
  observer: ModelObserver,
): Promise<Output> {
  const { endpoint, question, request } = asked;
  const { system, user } = request.prompt;
  const price = priceOf(models, endpoint);
  const estimate = price?.costOf(
    typicalTokens(system.length + user.length + schemaTextOf(request.schema).length),
  );
  const reservation = await models.budgets.reserve(meter.tab, endpoint.model, estimate ?? null);
  const calls: ModelCall[] = [];
  let output: string | null = null;
  try {
    const value = await models.client.complete(
      { ...request, endpoint },
      {
        ...observer,
        onCall: (made) => void calls.push(made),
      },
    );
    output = JSON.stringify(value);
    return value;
  } finally {
    // Also when the call failed or was cancelled: what a model began to answer is billed.
    const records = calls.map((made) =>
      madeCall(question, made, price, made === calls.at(-1) ? output : null),
    );
    const charge = Decimal.sum(0, ...records.map((record) => record.charge));
    const store = reservation.settle(charge);
    meter.later(() => store(records.length === 0 ? Promise.resolve(true) : meter.save(records)));
    if (output !== null && meter.cache !== 'none' && !request.personal) {
      const answer = output;
      meter.later(() => models.cache.put(question.promptHash, answer));
    }
  }
}

/** The one way to a model: it reuses what it may, keeps within the budgets, and records every call. */
export function meteredModel(
  models: Models,
  meter: Meter,
  step: { node: string; symbol: string | null },
): LanguageModel {
  return {
    async complete(request, observer) {
      observer.signal.throwIfAborted();
      const { agent, role, prompt, proseFields } = request;
      if (engineOf(models.settings) === 'RULES') throw new RefusedError(MODEL_GONE);
      const endpoint = endpointOf(models.settings, role);
      const question = {
        ...step,
        agent,
        role,
        model: endpoint.model,
        promptHash: promptHashOf(endpoint, request),
      };
      const reused = await reusable(models, meter, request, question.promptHash);
      if (!reused) return call(models, meter, { endpoint, question, request }, observer);

      const fields = fieldsSchema.parse(reused.value);
      observer.onText(proseFields.map((field) => fields[field]).join('\n\n'));
      const { source, output } = reused;
      if (source) meter.later(() => meter.save([reusedReply(question, prompt, source, output)]));
      return reused.value;
    },
  };
}
