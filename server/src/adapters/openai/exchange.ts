import { setTimeout as sleep } from 'node:timers/promises';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { ModelEndpoint, ModelObserver, ModelRequest } from '../../ports/language-model.ts';
import { emptyCompletion, readCompletion, type Completion } from './completion.ts';
import { concessionFor, type Concession } from './concessions.ts';
import type { Connection } from './connection.ts';
import { idleDeadline, type TotalDeadline } from './deadlines.ts';
import { diagnose } from './faults.ts';
import type { Repair } from './messages.ts';
import type { ProseStream } from './prose-stream.ts';
import { requestBody, type RequestBody } from './request-body.ts';
import { Fault, toFault } from './vendor-error.ts';

/** With waits that double, four retries outlast a restart or half of a per-minute limit. */
const MAX_RETRIES = 4;
/** Rate limits are counted by the minute, so a longer wait gains nothing. */
const MAX_WAIT_MS = 60_000;

/** One agent's question, with all that its requests share. */
export interface Call<Output = unknown> {
  endpoint: ModelEndpoint;
  connection: Connection;
  request: ModelRequest<Output>;
  observer: ModelObserver;
  prose: ProseStream;
  deadline: TotalDeadline;
}

/** Gets one finished reply, stepping down on refusals and waiting out temporary faults. */
export async function exchange(call: Call, repair: Repair | null): Promise<Completion> {
  const { endpoint, connection, request, deadline } = call;
  // Each concession removes what it answers from the body, so none is made twice.
  const conceded: Concession[] = [];
  let retries = 0;
  for (;;) {
    const concessions = new Set([...connection.concessions, ...conceded]);
    if (repair?.remedy) concessions.add(repair.remedy);
    const body = requestBody(endpoint.model, request, concessions, repair);
    const outcome = await send(call, body);
    if (!(outcome instanceof Fault)) {
      // Kept only now, so that an error which merely mentions a parameter teaches nothing.
      for (const concession of conceded) connection.concessions.add(concession);
      if (!outcome.streamed) connection.concessions.add('no_stream');
      return outcome;
    }

    const concession = concessionFor(outcome, body);
    if (concession) {
      conceded.push(concession);
      continue;
    }

    const { message, firstWaitMs } = diagnose(outcome, endpoint);
    if (firstWaitMs === null || retries === MAX_RETRIES) throw new UnavailableError(message);
    // Jitter keeps agents that were refused together from returning together.
    const waitMs = outcome.waitHintMs ?? firstWaitMs * 2 ** retries * (1 - Math.random() / 4);
    if (waitMs >= deadline.remainingMs()) throw new UnavailableError(message);
    retries += 1;
    const { signal } = deadline;
    await sleep(Math.min(waitMs, MAX_WAIT_MS), null, { signal }).catch(() => {
      signal.throwIfAborted();
    });
  }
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
