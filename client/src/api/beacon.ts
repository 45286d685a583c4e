import { stringifyDocument, type AnyVariables, type DocumentInput } from 'urql';
import { API_PATH } from './client.ts';

/** Sends a mutation that outlives the page. It carries no profile, and no answer comes back. */
export function sendBeacon(mutation: DocumentInput, variables: AnyVariables): void {
  const body = JSON.stringify({ query: stringifyDocument(mutation), variables });
  navigator.sendBeacon(API_PATH, new Blob([body], { type: 'application/json' }));
}
