/** The shallowest first. */
export const DEPTHS = ['FAST', 'PRO', 'MAX'] as const;
export type Depth = (typeof DEPTHS)[number];

export const OUTLOOKS = ['DAY', 'WEEK', 'MONTH'] as const;
export type Outlook = (typeof OUTLOOKS)[number];

export const HORIZON_TRADING_DAYS: Record<Outlook, number> = { DAY: 1, WEEK: 5, MONTH: 21 };
