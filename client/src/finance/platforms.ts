import { IconBrandLinkedin, IconBrandX, type Icon } from '@tabler/icons-react';
import type { Platform } from '../api/generated.ts';

export const PLATFORMS: Record<Platform, { label: string; icon: Icon }> = {
  X: { label: 'X', icon: IconBrandX },
  LINKEDIN: { label: 'LinkedIn', icon: IconBrandLinkedin },
};
