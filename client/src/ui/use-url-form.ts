import { useState } from 'react';

/** A form whose values live in the URL. An edit shows at once, while the router catches up. */
export function useUrlForm<Values extends object>(
  inUrl: Values,
  write: (values: Values) => Promise<void>,
) {
  const [unwritten, setUnwritten] = useState<Values | null>(null);
  const values = unwritten ?? inUrl;
  async function edit(change: Partial<Values>) {
    const next = { ...values, ...change };
    setUnwritten(next);
    await write(next);
    setUnwritten((latest) => (latest === next ? null : latest));
  }
  return [values, (change: Partial<Values>) => void edit(change)] as const;
}

/** The form writes `true`, and a link written by hand may well say `1` or `false`. */
export const isOn = (parameter: string | undefined) =>
  parameter !== undefined && !['false', '0'].includes(parameter);
