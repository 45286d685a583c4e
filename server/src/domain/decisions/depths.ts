export const ANALYSTS = [
  'market',
  'technical',
  'fundamental',
  'news',
  'sentiment',
  'forecast',
] as const;
export type Analyst = (typeof ANALYSTS)[number];

export const DEPTHS = ['FAST', 'PRO', 'MAX'] as const;
export type Depth = (typeof DEPTHS)[number];

export interface DepthPlan {
  analysts: readonly Analyst[];
  debate: boolean;
  judge: boolean;
}

export const DEPTH_PLANS: Record<Depth, DepthPlan> = {
  FAST: { analysts: ['technical', 'news'], debate: false, judge: false },
  PRO: { analysts: ['market', 'technical', 'fundamental', 'news'], debate: true, judge: false },
  MAX: { analysts: ANALYSTS, debate: true, judge: true },
};

export const OUTLOOKS = ['DAY', 'WEEK', 'MONTH'] as const;
export type Outlook = (typeof OUTLOOKS)[number];

export const HORIZON_TRADING_DAYS: Record<Outlook, number> = { DAY: 1, WEEK: 5, MONTH: 21 };
