import type { Desk } from '../desk.ts';
import type { OrderDesk } from '../orders/order-desk.ts';

/** The parts of the desk that the autopilot takes. */
export type AutopilotDesk = OrderDesk &
  Pick<Desk, 'discovery' | 'queue' | 'models' | 'notifications' | 'incognito' | 'marketSourceName'>;
