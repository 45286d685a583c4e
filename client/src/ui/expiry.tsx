import { NativeSelect } from '@mantine/core';

const DAY_MS = 86_400_000;

/** From the value of an `ExpiryField`. Null is never. */
export const expiryOf = (days: string): string | null =>
  days === '' ? null : new Date(Date.now() + Number(days) * DAY_MS).toISOString();

interface Props {
  /** Null offers "Never". */
  days: (number | null)[];
  initial: number;
}

export function ExpiryField({ days, initial }: Props) {
  const data = days.map((count) =>
    count === null
      ? { value: '', label: 'Never' }
      : { value: String(count), label: count === 1 ? 'In 1 day' : `In ${count} days` },
  );
  return <NativeSelect label="Expires" name="days" data={data} defaultValue={String(initial)} />;
}
