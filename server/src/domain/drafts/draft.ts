export const PLATFORMS = ['X', 'LINKEDIN'] as const;
export type Platform = (typeof PLATFORMS)[number];

export const PLATFORM_NAMES: Record<Platform, string> = { X: 'X', LINKEDIN: 'LinkedIn' };

export type DraftStatus = 'PENDING' | 'APPROVED' | 'DECLINED';

export interface DraftText {
  personaKey: string;
  platform: Platform;
  /** The whole text as it would be posted, its labels included. */
  content: string;
}
