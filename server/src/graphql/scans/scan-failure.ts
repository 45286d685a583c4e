import type { Scan } from '../../db/generated/prisma/client.ts';
import { symbolsOpenTo } from '../../services/scans/open-symbols.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { sharedRead } from '../loaders.ts';

interface Failure {
  symbol: string | null;
  message: string;
}

const HIDDEN: Failure = {
  symbol: null,
  message: 'A symbol that another trader follows could not be scanned.',
};

export const FailureType = builder.objectRef<Failure>('ScanFailure').implement({
  description: 'A symbol that a scan could not measure or explain.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'As it was listed. Null where only other traders watch or hold it.',
    }),
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

const loadOpenSymbols = sharedRead(({ desk, viewer }) => symbolsOpenTo(desk, viewer.id));

export async function failuresOf(
  { id, named }: Pick<Scan, 'id' | 'named'>,
  context: Context,
): Promise<Failure[]> {
  const scan = context.desk.prisma.scan.findUnique({ where: { id } });
  const failures = (await scan.failures({ orderBy: { symbol: 'asc' } })) ?? [];
  if (named || failures.length === 0) return failures;
  const open = await loadOpenSymbols(context);
  const shown = failures.filter(({ symbol }) => open.has(symbol));
  return [...shown, ...failures.slice(shown.length).map(() => HIDDEN)];
}
