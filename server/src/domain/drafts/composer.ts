import type { Platform } from './draft.ts';

const COMPOSERS: Record<Platform, string> = {
  X: 'https://x.com/intent/tweet?text=',
  // Widely used, but LinkedIn does not document it. Its documented link carries no text.
  LINKEDIN: 'https://www.linkedin.com/feed/?shareActive=true&text=',
};

/** Opens the platform's own composer with the text filled in. The person posts it themselves. */
export function composerUrl(platform: Platform, content: string): string {
  return COMPOSERS[platform] + encodeURIComponent(content);
}
