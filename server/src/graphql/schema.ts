/* oxlint-disable import/no-unassigned-import -- each of these adds its types to the builder. */
import { builder } from './builder.ts';
import './scalars.ts';
import './node.ts';
import './cost/model-call.ts';
import './cost/spending.ts';
import './decisions/analysis-start.ts';
import './feed/feed.ts';
import './figures/decision-figures.ts';
import './figures/move-figures.ts';
import './market/indicators.ts';
import './market/prices.ts';
import './moves/evidence.ts';
import './moves/move-explain.ts';
import './runs/run-cancel.ts';
import './runs/run-delete.ts';
import './runs/run-event-payloads.ts';
import './runs/run-progress.ts';
import './runs/run-retry.ts';
import './runs/run-subscriptions.ts';
import './settings/desk.ts';
import './trades/trade.ts';
import './users/user.ts';

export const schema = builder.toSchema();
