import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { EndpointLimiter } from '../../ports/endpoint-limiter.ts';
import type { ModelEndpoint, ModelObserver, ModelRequest } from '../../ports/language-model.ts';
import { emptyCompletion, readCompletion, type Completion } from './completion.ts';
import { concessionFor, type Concession } from './concessions.ts';
import type { Connection } from './connection.ts';
import { idleDeadline, type TotalDeadline } from './deadlines.ts';
import { spentQuotaMessage } from './faults.ts';
import type { Repair } from './messages.ts';
import type { ProseStream } from './prose-stream.ts';
import { requestBody, type RequestBody } from './request-body.ts';
import { retrier, type Setback } from './retries.ts';
import { throttleOf } from './throttles.ts';
import { Fault, toFault } from './vendor-error.ts';
import type { WaitNotice } from './waits.ts';

/** One agent's question, with all that its requests share. */
export interface Call<Output = unknown> {
  endpoint: ModelEndpoint;
  connection: Connection;
  request: ModelRequest<Output>;
  observer: ModelObserver;
  prose: ProseStream;
  deadline: TotalDeadline;
  limiter: EndpointLimiter;
  waiting: WaitNotice;
}

/** Gets one finished reply, stepping down on refusals and waiting out temporary faults. */
export async function exchange(call: Call, repair: Repair | null): Promise<Completion> {
  const { endpoint, connection, request, deadline } = call;
  // Each concession removes what it answers from the body, so none is made twice.
  const conceded: Concession[] = [];
  const waitOut = retrier(endpoint, deadline, call.waiting);
  for (;;) {
    const concessions = new Set([...connection.concessions, ...conceded]);
    if (repair?.remedy) concessions.add(repair.remedy);
    const body = requestBody(endpoint.model, request, concessions, repair);
    const outcome = await sendInTurn(call, body);
    if (!('fault' in outcome)) {
      // Kept only now, so that an error which merely mentions a parameter teaches nothing.
      for (const concession of conceded) connection.concessions.add(concession);
      if (!outcome.streamed) connection.concessions.add('no_stream');
      return outcome;
    }

    const concession = concessionFor(outcome.fault, body);
    if (concession) conceded.push(concession);
    else await waitOut(outcome);
  }
}

/** The only way to `send`, so that every request passes the limits. */
async function sendInTurn(call: Call, body: RequestBody): Promise<Completion | Setback> {
  const { endpoint, limiter, deadline, waiting } = call;
  const permit = await deadline.excusing(() => limiter.admit(endpoint, deadline.signal, waiting));
  if (permit.verdict === 'spent') throw new UnavailableError(spentQuotaMessage(permit, endpoint));
  let outcome: Completion | Fault;
  try {
    waiting(null);
    outcome = await send(call, body);
  } catch (error) {
    permit.release(false);
    throw error;
  }
  if (!(outcome instanceof Fault)) {
    permit.release(true);
    return outcome;
  }
  const throttle = throttleOf(outcome);
  if (!throttle) permit.release(false);
  return { fault: outcome, throttled: throttle && permit.refused(throttle) };
}

async function send(call: Call, body: RequestBody): Promise<Completion | Fault> {
  const { endpoint, connection, request, observer, deadline } = call;
  const completion = emptyCompletion();
  const idle = idleDeadline(endpoint, connection, deadline.signal, body.stream === true);
  try {
    const response = await connection.post(body, idle.signal, idle.heard);
    await readCompletion(response, completion, call.prose.follow());
    idle.signal.throwIfAborted();
    return completion;
  } catch (error) {
    idle.signal.throwIfAborted();
    return toFault(error);
  } finally {
    idle.release();
    if (completion.answered) {
      const [system = '', user = ''] = body.messages.map(({ content }) =>
        typeof content === 'string' ? content : '',
      );
      const reply = completion.content || completion.refusal;
      observer.onCall({
        agent: request.agent,
        model: endpoint.model,
        ...completion.usage,
        prompt: { system, user },
        reply,
      });
    }
  }
}
