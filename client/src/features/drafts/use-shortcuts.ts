import { useWindowEvent } from '@mantine/hooks';
import { SHORTCUTS, type Shortcut } from './shortcuts.ts';

/** Where a letter is text, or belongs to something that lies over the page. */
const ELSEWHERE =
  'textarea, select, input:not([type=checkbox], [type=radio]), form, [role=dialog], [role=menu], [aria-haspopup][aria-expanded=true]';

/** Holding any other key down would review drafts that nobody has read. */
const REPEATABLE = new Set<string>([SHORTCUTS.next.key, SHORTCUTS.previous.key]);

/** By the character typed, so that "?" works on any layout, and Caps Lock is not Shift. */
function keyOf({ key, shiftKey }: KeyboardEvent): string {
  if (!/^[a-z]$/i.test(key)) return key;
  return `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
}

export function useShortcuts(enabled: boolean, handlers: Record<Shortcut, () => void>): void {
  useWindowEvent('keydown', (event) => {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    if (!enabled || ctrlKey || metaKey || altKey) return;
    if (target instanceof Element && target.closest(ELSEWHERE)) return;
    const pressed = keyOf(event);
    const [name] = Object.entries(SHORTCUTS).find(([, { key }]) => key === pressed) ?? [];
    const handler = Object.entries(handlers).find(([other]) => other === name)?.[1];
    if (!handler) return;
    event.preventDefault();
    if (!repeat || REPEATABLE.has(pressed)) handler();
  });
}
