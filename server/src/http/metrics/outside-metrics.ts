import { Counter, Histogram, type Registry } from 'prom-client';
import type { LanguageModel } from '../../ports/language-model.ts';
import type { RequestWatcher } from '../../services/sources/gate.ts';

/** Gives what wraps the model's client. A reply that is reused never reaches it. */
export function modelMetrics(registry: Registry): (client: LanguageModel) => LanguageModel {
  const registers = [registry];
  const calls = new Counter({
    name: 'candor_model_calls_total',
    help: 'Questions put to a model, each with its retries.',
    labelNames: ['role', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'candor_model_call_duration_seconds',
    help: 'How long model calls took, with the wait for a free place.',
    labelNames: ['role'],
    buckets: [0.5, 1, 2.5, 5, 10, 30, 60, 120, 300],
    registers,
  });
  const tokens = new Counter({
    name: 'candor_model_tokens_total',
    help: 'Tokens that endpoints reported.',
    labelNames: ['role', 'direction'],
    registers,
  });

  return (client) => ({
    async complete(request, observer) {
      const { role } = request;
      const stopTimer = durations.startTimer({ role });
      try {
        const output = await client.complete(request, {
          ...observer,
          onCall(call) {
            tokens.inc({ role, direction: 'input' }, Math.max(0, call.inputTokens ?? 0));
            tokens.inc({ role, direction: 'output' }, Math.max(0, call.outputTokens ?? 0));
            observer.onCall(call);
          },
        });
        calls.inc({ role, outcome: 'answered' });
        return output;
      } catch (error) {
        calls.inc({ role, outcome: observer.signal.aborted ? 'cancelled' : 'failed' });
        throw error;
      } finally {
        stopTimer();
      }
    },
  });
}

export function sourceMetrics(registry: Registry): RequestWatcher {
  const registers = [registry];
  const requests = new Counter({
    name: 'candor_source_requests_total',
    help: 'Requests made to data sources.',
    labelNames: ['source', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'candor_source_request_duration_seconds',
    help: 'How long requests to data sources took.',
    labelNames: ['source'],
    buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
    registers,
  });
  return (source, answered, seconds) => {
    requests.inc({ source, outcome: answered ? 'answered' : 'failed' });
    durations.observe({ source }, seconds);
  };
}
