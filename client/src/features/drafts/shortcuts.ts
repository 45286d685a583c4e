/** Every key of the review, for both the listener and the help. */
export const SHORTCUTS = {
  next: { key: 'J', does: 'Next draft' },
  previous: { key: 'K', does: 'Previous draft' },
  approve: { key: 'A', does: 'Approve, and go to the next pending draft' },
  decline: { key: 'D', does: 'Decline, and go to the next pending draft' },
  edit: { key: 'E', does: 'Edit. Ctrl or ⌘ with Enter saves' },
  fix: { key: 'F', does: 'Replace an unsupported figure with the nearest fact' },
  reprompt: { key: 'R', does: 'Reprompt with instructions' },
  history: { key: 'H', does: 'History, with what each revision changed' },
  copy: { key: 'C', does: 'Copy the text' },
  select: { key: 'X', does: 'Select or deselect, and go to the next draft' },
  selectPending: { key: 'Shift+X', does: 'Select every pending draft on the page' },
  approveSelected: { key: 'Shift+A', does: 'Approve the selected drafts' },
  declineSelected: { key: 'Shift+D', does: 'Decline the selected drafts' },
  undo: { key: 'U', does: 'Undo your last step' },
  clear: { key: 'Escape', does: 'Clear the selection' },
  help: { key: '?', does: 'Show these keys' },
} as const;

export type Shortcut = keyof typeof SHORTCUTS;
