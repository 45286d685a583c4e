import { z } from 'zod';
import { finding, type Finding } from '../../domain/checks/finding.ts';
import type { EndpointLimiter, SpentQuota } from '../../ports/endpoint-limiter.ts';
import type { ModelEndpoint, ModelRequest } from '../../ports/language-model.ts';
import { emptyCompletion, readCompletion, type Completion } from '../openai/completion.ts';
import { concessionFor, type Concession } from '../openai/concessions.ts';
import { connect } from '../openai/connection.ts';
import { modelName, spentQuotaMessage } from '../openai/faults.ts';
import { parseReply } from '../openai/reply-parser.ts';
import { requestBody, type RequestBody } from '../openai/request-body.ts';
import { toFault } from '../openai/vendor-error.ts';
import { quotable } from '../vendor/safe-text.ts';
import { explainModelFailure } from './model-list.ts';
import type { Failure } from './probe-request.ts';

/** Asked as an agent asks, so that a pass means that runs can use the model. */
const QUESTION: ModelRequest<{ ready: boolean }> = {
  agent: 'connection_test',
  role: 'analyst',
  prompt: { system: 'This is a test of the connection.', user: 'Reply with {"ready": true}.' },
  schema: z.object({ ready: z.boolean() }),
  proseFields: [],
};

type Sent = { completion: Completion } | { failure: Failure } | { spent: SpentQuota } | 'no turn';

async function send(
  endpoint: ModelEndpoint,
  body: RequestBody,
  limiter: EndpointLimiter,
  signal: AbortSignal,
): Promise<Sent> {
  const permit = await limiter
    .admit(endpoint, signal, () => {})
    .catch((error: unknown) => (signal.aborted ? null : Promise.reject(error)));
  if (permit === null) return 'no turn';
  if (permit.verdict === 'spent') return { spent: permit };
  const completion = emptyCompletion();
  try {
    await readCompletion(
      await connect(endpoint).post(body, signal, () => {}),
      completion,
      () => {},
    );
    return { completion };
  } catch (error) {
    return { failure: signal.aborted ? 'timeout' : toFault(error) };
  } finally {
    permit.release(completion.answered);
  }
}

function judge({ content, refusal }: Completion, endpoint: ModelEndpoint): Finding {
  if (parseReply(content, QUESTION.schema).ok)
    return finding('OK', `${modelName(endpoint)} answered in the form that runs need.`);
  const said = quotable(content || refusal, endpoint.apiKey);
  return finding(
    'UNUSABLE_REPLY',
    `${modelName(endpoint)} answered, but not with the JSON that it was asked for (${said ? `it said: ${said}` : 'its reply was empty'}). Choose a model that follows instructions.`,
    endpoint.settingNames.model,
  );
}

/** It gives up parameters that the endpoint refuses, as a run does, and waits out no fault. */
export async function probeModel(
  endpoint: ModelEndpoint,
  limiter: EndpointLimiter,
  timeoutMs: number,
): Promise<Finding> {
  const { settingNames } = endpoint;
  const signal = AbortSignal.timeout(timeoutMs);
  const concessions = new Set<Concession>(['schema_in_prompt']);
  for (;;) {
    const body = requestBody(endpoint.model, QUESTION, concessions, null);
    const sent = await send(endpoint, body, limiter, signal);
    if (sent === 'no turn') {
      const message = `${modelName(endpoint)} is at its limit on requests, so the test got no turn. Test again when runs have ended.`;
      return finding('RATE_LIMITED', message);
    }
    if ('spent' in sent) return finding('NO_CREDIT', spentQuotaMessage(sent.spent, endpoint));
    if ('completion' in sent) return judge(sent.completion, endpoint);
    const concession = sent.failure !== 'timeout' && concessionFor(sent.failure, body);
    if (!concession)
      return explainModelFailure(sent.failure, endpoint, settingNames.model, timeoutMs);
    concessions.add(concession);
  }
}
