import { setTimeout as sleep } from 'node:timers/promises';
import type { WaitCause } from '../../domain/limits/admission.ts';
import type { ModelObserver } from '../../ports/language-model.ts';

/** They hold no number or time, since each change of wording is an event. */
const REASONS: Record<WaitCause | 'recovery', string> = {
  concurrency: 'Waiting for its turn: the model is answering other requests.',
  perMinute: "Waiting for the model's limit on requests a minute.",
  pause: 'Waiting to try again: the model asked for fewer requests.',
  recovery: 'Waiting to try again: the model is failing or overloaded.',
};

export type WaitNotice = (cause: keyof typeof REASONS | null) => void;

/** Tells the observer of each change, and of nothing else. */
export function waitNotice(observer: ModelObserver): WaitNotice {
  let told: Parameters<WaitNotice>[0] = null;
  return (cause) => {
    if (cause === told) return;
    told = cause;
    observer.onWaiting?.(cause && REASONS[cause]);
  };
}

/** On an abort, throws the signal's own reason. */
export async function rest(waitMs: number, signal: AbortSignal): Promise<void> {
  await sleep(waitMs, null, { signal }).catch(() => signal.throwIfAborted());
}
