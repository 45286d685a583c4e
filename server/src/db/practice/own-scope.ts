/** Whose rows, and of real time or of which practice. */
export interface OwnScope {
  ownerId: string;
  practiceId: string | null;
}

/** On the timeline of the desk's clock. */
export const ownScopeOf = (
  { practice }: { practice: { id: string } | null },
  ownerId: string,
): OwnScope => ({ ownerId, practiceId: practice?.id ?? null });
