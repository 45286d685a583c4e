import type { Desk } from '../desk.ts';

/** The parts of the desk that the order path takes. */
export type OrderDesk = Pick<
  Desk,
  'prisma' | 'market' | 'clock' | 'practice' | 'settings' | 'logger' | 'trading' | 'records'
>;
