// The draft that a key acts on is the one with the browser's focus, so the two cannot disagree.

const cardOf = (id: string) =>
  document.querySelector<HTMLElement>(`[data-draft="${CSS.escape(id)}"]`);

export const focusedDraftId = () =>
  document.activeElement?.closest<HTMLElement>('[data-draft]')?.dataset.draft;

export function focusCard(id: string | undefined): void {
  const card = id === undefined ? null : cardOf(id);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
}

export function focusEditor(id: string): void {
  const field = cardOf(id)?.querySelector('textarea');
  field?.focus();
}
