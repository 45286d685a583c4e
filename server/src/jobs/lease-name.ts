import type { Desk } from '../services/desk.ts';

/** Workers in different practices look at different rows, so they take no turns. */
export function leaseName(work: string, { practice }: Pick<Desk, 'practice'>): string {
  return `${work} ${practice?.id ?? 'now'}`;
}
