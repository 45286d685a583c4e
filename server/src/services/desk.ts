import type { EventLog } from '../db/events/event-log.ts';
import type { PrismaClient } from '../db/generated/prisma/client.ts';
import type { Leases } from '../db/leases.ts';
import type { Notifications } from '../db/notifications.ts';
import type { Queue } from '../db/queue.ts';
import type { Execution } from '../domain/trades/trade.ts';
import type { Clock } from '../ports/clock.ts';
import type { Discovery } from '../ports/discovery.ts';
import type { MarketData } from '../ports/market-data.ts';
import type { News } from '../ports/news.ts';
import type { Probes } from '../ports/probes.ts';
import type { Settings } from '../settings/settings.ts';
import type { Logger } from '../ports/logger.ts';
import type { ReadTradeFile } from '../ports/trade-files.ts';
import type { Accounts } from './accounts/accounts.ts';
import type { WebhookSender } from '../ports/webhook-sender.ts';
import type { RunningImports } from './imports/running-imports.ts';
import type { IncognitoRuns } from './incognito/incognito-runs.ts';
import type { Models } from './cost/metered-model.ts';
import type { Memories } from './memories/memories.ts';
import type { Trading } from './orders/trading.ts';
import type { Practice } from './practice/practice-clock.ts';
import type { HostedResearchFor } from './runs/hosted-research.ts';
import type { TextRelay } from './runs/run-text.ts';
import type { Sources } from './sources/sources.ts';
import type { SavedSettings } from './settings/saved-settings.ts';
import type { MarketRefresher } from './trades/market-refresher.ts';
import type { Records } from './trades/records.ts';

/** All that the wiring hands to a way in. Each service declares only the parts that it takes. */
export interface Desk {
  prisma: PrismaClient;
  accounts: Accounts;
  queue: Queue;
  leases: Leases;
  notifications: Notifications;
  events: EventLog;
  text: TextRelay;
  incognito: IncognitoRuns;
  models: Models;
  sources: Sources;
  probes: Probes;
  webhookSender: WebhookSender;
  hostedResearch: HostedResearchFor;
  market: MarketData;
  news: News;
  discovery: Discovery;
  /** One that neither reads nor writes the shared cache. */
  privateMarket: () => MarketData;
  logger: Logger;
  /** Where real symbols come from; null when nowhere. */
  marketSourceName: string | null;
  clock: Clock;
  /** What `clock` follows; null when market time is the real time. */
  practice: Practice | null;
  settings: Settings;
  savedSettings: SavedSettings;
  trading: Trading;
  records: Records;
  /** The made-up record of the sample file and the demo trader. */
  sampleTrades: () => Execution[];
  /** The symbols of the demo market's companies. */
  demoCompanies: readonly string[];
  readTradeFile: ReadTradeFile;
  runningImports: RunningImports;
  memories: Memories;
  tradedMarkets: MarketRefresher;
}
