/** Does the work for whoever asks first, and gives everyone its result. */
export function once<Value extends object>(work: () => Value): () => Value {
  let started: Value | undefined;
  return () => (started ??= work());
}
