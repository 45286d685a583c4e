import { collectDefaultMetrics, Registry } from 'prom-client';
import { modelMetrics, sourceMetrics } from './outside-metrics.ts';
import { requestMetrics } from './request-metrics.ts';

let ofProcess: Registry | undefined;

/** From the first scrape on, since watching the event loop wakes an idle process. It cannot be undone. */
function processRegistry(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

/** What this process counts by itself. Every label comes from a fixed list, never from a user. */
export function createMetrics() {
  const registry = new Registry();
  return {
    requests: requestMetrics(registry),
    countCalls: modelMetrics(registry),
    onSourceRequest: sourceMetrics(registry),
    textWith: (stored: Registry) => Registry.merge([stored, registry, processRegistry()]).metrics(),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
