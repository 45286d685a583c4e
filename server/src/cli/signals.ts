/** Resolves at Ctrl-C or SIGTERM. Package managers pass Ctrl-C on, so a second one changes nothing. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => resolve());
  });
}
