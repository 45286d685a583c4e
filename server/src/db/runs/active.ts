import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';

/** The runs, scans or backtests that have not ended. */
export const ACTIVE = { status: { in: [...ACTIVE_STATUSES] } };
