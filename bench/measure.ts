/** One measured quantity of a benchmark. One with no target is only reported. */
export interface Measure {
  label: string;
  value: number;
  unit: string;
  atMost?: number;
}

export const rounded = (value: number) => Number(value.toPrecision(3));

export function isOver({ value, atMost }: Measure): boolean {
  return atMost !== undefined && !(value <= atMost);
}

export function measureLine(measure: Measure): string {
  const { label, value, unit, atMost } = measure;
  const measured = `  ${label.padEnd(52)}${value.toLocaleString('en-US').padStart(7)} ${unit.padEnd(17)}`;
  return atMost === undefined
    ? measured.trimEnd()
    : `${measured}at most ${atMost.toLocaleString('en-US')}: ${isOver(measure) ? 'MISSED' : 'met'}`;
}

export async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}
