import * as z from 'zod/mini';

/** What was typed, and the revision and text that it began from. */
const unsavedSchema = z.object({ text: z.string(), revision: z.number(), original: z.string() });
export type Unsaved = z.infer<typeof unsavedSchema>;

const PREFIX = 'candor-unsaved-draft:';

// Kept for the life of the tab, so that a filter, another page or a reload loses nothing.

export function readUnsaved(id: string): Unsaved | undefined {
  return unsavedSchema.safeParse(JSON.parse(sessionStorage.getItem(PREFIX + id) ?? 'null')).data;
}

export const keepUnsaved = (id: string, unsaved: Unsaved) =>
  sessionStorage.setItem(PREFIX + id, JSON.stringify(unsaved));

export const dropUnsaved = (id: string) => sessionStorage.removeItem(PREFIX + id);

export const unsavedIds = () =>
  Object.keys(sessionStorage).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
