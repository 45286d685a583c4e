export interface RunEnding {
  status: 'COMPLETED' | 'FAILED' | 'CANCELLED';
  failures: { symbol: string | null; message: string }[];
}

export const CANCELLED: RunEnding = { status: 'CANCELLED', failures: [] };

export function endEvent({ status, failures }: RunEnding) {
  const reasons = [...new Set(failures.map((failure) => failure.message))].join(' ');
  return { type: `RUN_${status}`, message: status === 'FAILED' ? reasons : null } as const;
}
