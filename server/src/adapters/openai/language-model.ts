import { LRUCache } from 'lru-cache';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { EndpointLimiter } from '../../ports/endpoint-limiter.ts';
import type {
  LanguageModel,
  ModelEndpoint,
  ModelObserver,
  ModelRequest,
  ModelRole,
} from '../../ports/language-model.ts';
import { quotable } from '../vendor/safe-text.ts';
import type { Completion } from './completion.ts';
import type { Concession } from './concessions.ts';
import { connect, type Connection } from './connection.ts';
import { totalDeadline } from './deadlines.ts';
import { exchange, type Call } from './exchange.ts';
import { modelName } from './faults.ts';
import { proseStream } from './prose-stream.ts';
import { parseReply, type ParsedReply } from './reply-parser.ts';
import { waitNotice } from './waits.ts';

/** One for each role, and room for settings that change while the server runs. */
const MAX_CONNECTIONS = 32;

/** For a client that has no database to count in. */
const UNLIMITED: EndpointLimiter = {
  admit: async () => ({ verdict: 'go', release() {}, refused: () => ({ taught: false }) }),
};

/** A model behind any OpenAI-compatible endpoint. `endpointFor` is read at each call. */
export function createLanguageModel(
  endpointFor: (role: ModelRole) => ModelEndpoint,
  limiter: EndpointLimiter = UNLIMITED,
): LanguageModel {
  const connections = new LRUCache<string, Connection>({ max: MAX_CONNECTIONS });

  function connectionTo(endpoint: ModelEndpoint): Connection {
    const key = JSON.stringify([endpoint.baseUrl, endpoint.model, endpoint.apiKey]);
    const connection = connections.get(key) ?? connect(endpoint);
    connections.set(key, connection);
    return connection;
  }

  return {
    async complete<Output>(request: ModelRequest<Output>, observer: ModelObserver) {
      observer.signal.throwIfAborted();
      const endpoint = request.endpoint ?? endpointFor(request.role);
      const connection = connectionTo(endpoint);
      const prose = proseStream(request.proseFields, (delta) => observer.onText(delta));
      const deadline = totalDeadline(endpoint, observer.signal);
      const waiting = waitNotice(observer);
      const call = { endpoint, connection, request, observer, prose, deadline, limiter, waiting };
      try {
        return await askWithOneRepair(call);
      } finally {
        deadline.release();
        waiting(null);
      }
    },
  };
}

async function askWithOneRepair<Output>(call: Call<Output>): Promise<Output> {
  const { endpoint, request, connection, prose } = call;
  const first = await exchange(call, null);
  let reply = judge(first, request);
  if (!reply.ok) {
    const remedy = remedyFor(first, reply);
    const { problem, json } = reply;
    reply = judge(await exchange(call, { problem, json, remedy }), request);
    // Otherwise every later call to this model would pay for the same repair.
    if (reply.ok && remedy) connection.concessions.add(remedy);
  }
  if (!reply.ok) {
    throw new UnavailableError(
      `${modelName(endpoint)} gave no usable reply, even when asked to correct it ` +
        `(${quotable(reply.problem, endpoint.apiKey)}); ` +
        `try again, or choose another model in ${endpoint.settingNames.model}.`,
    );
  }
  prose.finish(reply.json);
  return reply.output;
}

function judge<Output>(
  { content, finishReason, refusal }: Completion,
  { schema }: ModelRequest<Output>,
): ParsedReply<Output> {
  const problem =
    (refusal && `the reply is a refusal: ${refusal}`) ||
    (finishReason === 'length' && 'the reply was cut off at the output limit') ||
    (finishReason === 'content_filter' && 'a content filter stopped the reply');
  return problem
    ? { ok: false, problem, json: null, ignoredSchema: false }
    : parseReply(content, schema);
}

function remedyFor(completion: Completion, reply: { ignoredSchema: boolean }): Concession | null {
  if (completion.finishReason === 'length') return 'wide_cap';
  return reply.ignoredSchema ? 'schema_in_prompt' : null;
}
