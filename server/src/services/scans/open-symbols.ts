import { followedSymbols, type FollowerNeeds } from './followers.ts';

/** Those that a user may know a scan to have covered: the rest are other traders' own. */
export async function symbolsOpenTo(desk: FollowerNeeds, userId: string): Promise<Set<string>> {
  const coverage = await desk.prisma.coverage.findMany({ select: { symbol: true } });
  const { held, watched } = await followedSymbols(desk, userId);
  return new Set([...coverage.map(({ symbol }) => symbol), ...held, ...watched]);
}
