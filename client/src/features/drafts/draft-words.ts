import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import type { Look } from '../../ui/tag.tsx';

export const STATUSES: Record<DraftStatus, Look> = {
  PENDING: { label: 'Pending', tone: 'accent' },
  APPROVED: { label: 'Approved', tone: 'gain' },
  DECLINED: { label: 'Declined', tone: 'neutral' },
};

export const nameOf = ({ persona, platform }: PostFragment) =>
  `${persona.name}${persona.parodyOf ? ' parody' : ''} for ${PLATFORMS[platform].label}`;
