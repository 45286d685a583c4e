import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A call on an instrument. A failure is never a HOLD. */
export type Action =
  /** Expected to beat its benchmark. */
  | 'BUY'
  /** No trade. */
  | 'HOLD'
  /** Expected to trail its benchmark. */
  | 'SELL';

/** What to decide on, and how. */
export type AnalysisStartInput = {
  /** A past instant makes the run a replay. Default: now. */
  asOf?: string | null | undefined;
  /** How much research. Null: `Desk.defaultDepth`. */
  depth?: Depth | null | undefined;
  /** Reuse no cached model reply. */
  fresh?: boolean | null | undefined;
  /** Store nothing and read no portfolio. The run is reachable only by its id, until `runDelete` or 15 minutes after it ends. */
  incognito?: boolean | null | undefined;
  /** How far ahead. Null: `Desk.defaultOutlook`. */
  outlook?: Outlook | null | undefined;
  /** One to five, in any letter case. */
  symbols: Array<string>;
};

/** A new key. */
export type ApiKeyCreateInput = {
  /** In real time. Null: never. */
  expiresAt?: string | null | undefined;
  /** What it is for. */
  name: string;
  /** Any of the viewer's role's. READ is always added. */
  scopes: Array<Scope>;
};

/** The key to revoke. */
export type ApiKeyRevokeInput = {
  /** One of the viewer's. */
  id: string | number;
};

/** Whether a key still works. */
export type ApiKeyStatus =
  /** It does. */
  | 'ACTIVE'
  /** Its expiry has passed. */
  | 'EXPIRED'
  /** Its user has revoked it. */
  | 'REVOKED';

/** What it does by itself. */
export type AutopilotMode =
  /** It runs on its schedule, and only says what it would order. */
  | 'DRY_RUN'
  /** Nothing. A dry run can still be started by hand. */
  | 'OFF'
  /** It runs on its schedule, and places paper orders. */
  | 'TRADING';

/** Why a symbol is listed. */
export type AutopilotOrigin =
  /** It was analyzed within the cooldown, but too few fresh names were left. */
  | 'BACKFILLED'
  /** It is high in the ranking. */
  | 'DISCOVERED'
  /** The account holds it. */
  | 'HELD';

/** What came of a candidate. */
export type AutopilotOutcome =
  /** Its analysis failed, or its price or the account could not be read. */
  | 'FAILED'
  /** An order was placed. Its status is the broker's word. */
  | 'ORDERED'
  /** A rule left it alone. */
  | 'SKIPPED'
  /** In a dry run: an order passed the guards, and was not placed. */
  | 'WOULD_ORDER';

/** Why the autopilot paused itself. */
export type AutopilotPauseReason =
  /** Equity fell from its peak by the limit or more. */
  | 'DRAWDOWN'
  /** The broker has an open order that Candor did not place. */
  | 'DRIFT'
  /** 3 sessions in a row failed or ran too long. */
  | 'FAILURES';

/** Where a session stands. */
export type AutopilotSessionStatus =
  /** The trader stopped it, or it reached its deadline. */
  | 'CANCELLED'
  /** It went through all of its candidates. Some may have failed. */
  | 'COMPLETED'
  /** It could not do its work, or found a reason to pause. */
  | 'FAILED'
  /** It holds the lock, and waits for a process that has reconciled its orders. */
  | 'QUEUED'
  /** It is at work. */
  | 'RUNNING'
  /** It had nothing to do, or its turn could not be taken. */
  | 'SKIPPED';

/** The rule that left a candidate alone. */
export type AutopilotSkipReason =
  /** A BUY of what the account holds, or has an open buy of. */
  | 'ALREADY_HELD'
  /** It was analyzed within the cooldown, and so not again. */
  | 'COOLDOWN'
  /** The decision is HOLD. */
  | 'HOLD'
  /** A BUY below the confidence bar. */
  | 'LOW_CONFIDENCE'
  /** The market closed during a scheduled session. */
  | 'MARKET_CLOSED'
  /** No room for a buy, no free shares for a sell, or a decision grown too old. */
  | 'NOTHING_TO_ORDER'
  /** A guard of the order path refused it. */
  | 'REFUSED'
  /** The session ended first. */
  | 'SESSION_ENDED';

/** A session's parts. */
export type AutopilotStage =
  /** It waits for its run. */
  | 'ANALYZING'
  /** It reconciles the account, and sells what has crossed its stop. */
  | 'CHECKING'
  /** It ranks the market and picks its candidates. */
  | 'DISCOVERING'
  /** It places its sells, then its buys. */
  | 'ORDERING'
  /** It has not begun. */
  | 'WAITING';

/** What to change. What is null or left out stays. */
export type AutopilotUpdateInput = {
  /** How many discovered names a session analyses, beside all that is held: 0 to 10. */
  candidateCount?: number | null | undefined;
  /** For how long a name that was analyzed is held out, in market time: 0 to 720. A dry run started by hand holds none out. */
  cooldownHours?: number | null | undefined;
  /** Of its analyses. */
  depth?: Depth | null | undefined;
  /** Between its sessions while the market is open: 15 to 1440. */
  intervalMinutes?: number | null | undefined;
  /** The fall from the account's peak equity that pauses it: 0.01 to 0.9. */
  maxDrawdown?: number | null | undefined;
  /** The least confidence of a BUY that it orders: 0 to 1. The RULES engine never claims more than 0.57. */
  minConfidence?: number | null | undefined;
  /** What it does by itself. Off at first. */
  mode?: AutopilotMode | null | undefined;
  /** Of its ranking and its analyses. */
  outlook?: Outlook | null | undefined;
  /** It trades the demo market's account, instead of the one for real symbols. */
  simulated?: boolean | null | undefined;
};

/** Where a decision's details come from. */
export type BacktestDetailsOrigin =
  /** Worked out again, but the data or the rules have changed since. */
  | 'CHANGED'
  /** Worked out again under RULES, from the same facts and to the same result. */
  | 'REBUILT'
  /** A model's, kept as they were. */
  | 'STORED'
  /** The data to work them out again cannot be had. */
  | 'UNAVAILABLE';

/** What to test. It may come to 30000 decisions under RULES, and 2000 with a model. */
export type BacktestStartInput = {
  /** A fraction of each fill's value, up to 0.05. Default: 0.0005. */
  commission?: number | null | undefined;
  /** Default: `Desk.defaultDepth`. */
  depth?: Depth | null | undefined;
  /** Default: RULES, even with a model set. */
  engine?: Engine | null | undefined;
  /** The first day. */
  from: string;
  /** Whether the news analyst gets headlines. Default: true. */
  news?: boolean | null | undefined;
  /** Default: as long as the step. */
  outlook?: Outlook | null | undefined;
  /** The fraction by which each fill is worse than the open, up to 0.05. Default: 0.0005. */
  slippage?: number | null | undefined;
  /** Default: WEEK. */
  step?: BacktestStep | null | undefined;
  /** 1 to 100, priced in USD and with one benchmark. */
  symbols: Array<string>;
  /** The last day: at most 20 years later, and not in the future. */
  to: string;
};

/** How often a backtest decides, starting at its first trading day's close. */
export type BacktestStep =
  /** At every close. */
  | 'DAY'
  /** At the close of each month's first trading day. */
  | 'MONTH'
  /** At the close of each week's first trading day. */
  | 'WEEK';

/** One account of a backtest. All have the same opening cash, fills and costs. */
export type BacktestStrategy =
  /** It holds the benchmark, and reinvests dividends. */
  | 'BENCHMARK'
  /** It follows the desk's decisions, after the risk gate. */
  | 'DESK'
  /** It holds an equal part in each symbol, and reinvests dividends. */
  | 'EQUAL_WEIGHT'
  /** It holds an equal part in each symbol that has risen over 63 trading days, and cash for the others. */
  | 'MOMENTUM';

/** What a warning is about. */
export type BacktestWarningKind =
  /** Decisions or agents failed. */
  | 'FAILURES'
  /** A model may remember the period. */
  | 'MODEL_MEMORY'
  /** An archive of headlines can give the future away. */
  | 'NEWS_ARCHIVE'
  /** Prices start late, end early or are missing. */
  | 'PRICES'
  /** The market is the demo market. */
  | 'SIMULATED'
  /** The symbols were chosen with hindsight. */
  | 'SURVIVORSHIP';

/** A figure of a trader's profile. */
export type BehaviorMeasureKind =
  /** The mean loss of your exits that lost money, and its mean share of their cost. */
  | 'AVERAGE_LOSS'
  /** The mean loss, as a share of cost, of your losing exits that followed a headline about the company. */
  | 'AVERAGE_LOSS_AFTER_NEWS'
  /** The mean result of your exits that made money, and its mean share of their cost. */
  | 'AVERAGE_WIN'
  /** The deepest loss that you have taken, as a share of cost. */
  | 'DRAWDOWN_THRESHOLD'
  /** Odean's PGR: on days when you reduced one position and kept another, the share of those ahead that you reduced. */
  | 'GAINS_REALIZED'
  /** The median time for which you held shares that lost money. */
  | 'LOSER_HOLDING_TIME'
  /** Odean's PLR: on days when you reduced one position and kept another, the share of those behind that you reduced. */
  | 'LOSSES_REALIZED'
  /** The tag that most of your tagged decisions have, and its share of them. */
  | 'MOST_COMMON_TAG'
  /** The median loss, as a share of cost, of your panic sells that lost money: how far down you give way. */
  | 'PANIC_SELL_THRESHOLD'
  /** Of your losses that an entry followed, the share where that entry was a revenge trade. */
  | 'REVENGE_TRADE_PROBABILITY'
  /** The median time for which you held shares that made money. */
  | 'WINNER_HOLDING_TIME'
  /** Of your exits with a known result, the share that made money after fees. */
  | 'WIN_RATE';

/** A measure's unit. */
export type BehaviorMeasureUnit =
  /** Of 24 hours; whole days between trades that have no time. */
  | 'DAYS'
  /** 0.08 is 8 %. */
  | 'FRACTION';

/** Who keeps a paper account. */
export type Broker =
  /** The owner's paper account at Alpaca. */
  | 'ALPACA'
  /** Candor's own ledger. */
  | 'BUILT_IN';

/** A plain rival on the same calls. */
export type CallBaseline =
  /** BUY, every time. */
  | 'ALWAYS_BUY'
  /** BUY what rose over the 63 trading days before, and SELL what fell. */
  | 'MOMENTUM'
  /** The RULES engine on a model's facts, recorded with the model's call. */
  | 'RULES';

/** Who wrote a message. */
export type ChatAuthor =
  /** The coach, who works from the viewer's trading record. */
  | 'COACH'
  /** The manager who made the decision. */
  | 'MANAGER'
  /** The viewer. */
  | 'TRADER';

/** How a test of a service ended. */
export type CheckOutcome =
  /** The key is missing or was refused. */
  | 'BAD_KEY'
  /** A setting is wrong or missing. */
  | 'BAD_SETTING'
  /** It answered with some other error. */
  | 'FAILING'
  /** It is not set up, so nothing was sent. */
  | 'NOT_SET'
  /** What answered is not the API, such as a web page. */
  | 'NOT_THE_API'
  /** The credit or the quota is spent. */
  | 'NO_CREDIT'
  /** `OFFLINE` rules it out, so nothing was sent. */
  | 'OFFLINE'
  /** It works. */
  | 'OK'
  /** It asks for fewer requests just now. */
  | 'RATE_LIMITED'
  /** It gave no answer in time. */
  | 'TIMEOUT'
  /** The endpoint serves no model of that name. */
  | 'UNKNOWN_MODEL'
  /** Nothing listens there, its name is unknown, or the connection failed. */
  | 'UNREACHABLE'
  /** The model answered, but not in the form that it was asked for. */
  | 'UNUSABLE_REPLY'
  /** The server answers, but the API is not at that path. */
  | 'WRONG_PATH';

/** A span of the UTC calendar. */
export type ClockStep =
  /** To the same time on the next day, whether or not markets open on it. */
  | 'DAY'
  /** To the same date in the next month, or to that month's last day. */
  | 'MONTH'
  /** Seven days. */
  | 'WEEK';

/** The role of one column. */
export type ColumnChoiceInput = {
  /** Its place in the preview's `headers`, from 0. */
  column: number;
  /** What it holds. */
  role: ColumnRole;
};

/** What a column of a file holds. */
export type ColumnRole =
  /** The account's name. */
  | 'ACCOUNT'
  /** For all of the shares. */
  | 'AMOUNT'
  /** Of the price. */
  | 'CURRENCY'
  /** The trading day, with or without a time. */
  | 'DATE'
  /** A charge. Several columns can have this role. */
  | 'FEE'
  /** The security's ISIN. */
  | 'ISIN'
  /** The security's name. */
  | 'NAME'
  /** The trader's own words. */
  | 'NOTE'
  /** For one share. */
  | 'PRICE'
  /** Shares. */
  | 'QUANTITY'
  /** Buy, sell or short. Without it, the quantity's sign decides. */
  | 'SIDE'
  /** The ticker. */
  | 'SYMBOL'
  /** The time of day. */
  | 'TIME';

/** The side of its level on which a condition is met. */
export type Comparison =
  /** Higher than the level. */
  | 'ABOVE'
  /** Lower than the level. */
  | 'BELOW';

/** What a change condition watches. */
export type ConditionKind =
  /** The arrival of a day. */
  | 'DATE'
  /** MACD less its signal line. */
  | 'MACD_HISTOGRAM'
  /** Something that only a person can check. */
  | 'OTHER'
  /** The close, on the share basis of the decision's day. */
  | 'PRICE'
  /** The 14-day relative strength index. */
  | 'RSI14';

/** A kind of data that sources supply. */
export type DataNeed =
  /** Candles of coins. */
  | 'CRYPTO_CANDLES'
  /** A forecast over a run's horizon. */
  | 'FORECAST'
  /** A company's reported figures. */
  | 'FUNDAMENTALS'
  /** Headlines and articles. */
  | 'NEWS'
  /** Daily price history. */
  | 'PRICES'
  /** The latest price. */
  | 'QUOTES'
  /** Posts on Reddit and StockTwits. */
  | 'SOCIAL_POSTS';

/** How to read `03/04/25`. */
export type DateOrder =
  /** 3 April 2025. */
  | 'DAY_FIRST'
  /** March 4, 2025. */
  | 'MONTH_FIRST'
  /** 25 April 2003. */
  | 'YEAR_FIRST';

/** What comes before the fraction of a number. */
export type DecimalMark =
  /** As in 1.234,50. */
  | 'COMMA'
  /** As in 1,234.50. */
  | 'POINT';

/** How much research goes into a decision. */
export type Depth =
  /** The technical and news analysts: at most 3 model calls. */
  | 'FAST'
  /** The market, technical, fundamental, news, sentiment and forecast analysts, then a bull and a bear, then a judge: at most 10 model calls. */
  | 'MAX'
  /** The market, technical, fundamental and news analysts, then a bull and a bear: at most 7 model calls. */
  | 'PRO';

/** The rule that decides whether a day is unusual. */
export type Detector =
  /** An abnormal score over 3, or over 2 on twice the usual volume, or a move over 7 %. */
  | 'ABNORMAL_RETURN'
  /** A 20-day price z-score over 2. */
  | 'PRICE_Z_SCORE';

/** A rule of the screen. */
export type DiscoveryFilter =
  /** It must cost 5 USD or more, and trade 10 million USD or more a day. */
  | 'LIQUIDITY'
  /** Its market value must be from 1 to 50 billion USD. */
  | 'MARKET_VALUE'
  /** Its revenue must be 100 million USD or more a year. */
  | 'REVENUE'
  /** Its revenue must be higher than a year before. */
  | 'REVENUE_GROWTH'
  /** It must be the ordinary share of a company listed in the US. */
  | 'US_COMPANY';

/** Where companies are sought. */
export type DiscoveryMarket =
  /** The simulated demo market. */
  | 'DEMO'
  /** Yahoo Finance, or the market data folder. */
  | 'REAL';

/** The first rule that a symbol broke, or why it could not be judged. */
export type DiscoveryOmissionReason =
  /** It must cost 5 USD or more, and trade 10 million USD or more a day. */
  | 'LIQUIDITY'
  /** Its market value must be from 1 to 50 billion USD. */
  | 'MARKET_VALUE'
  /** It lacks seven months of daily prices, or has stopped trading. */
  | 'PRICE_HISTORY'
  /** Its revenue must be 100 million USD or more a year. */
  | 'REVENUE'
  /** Its revenue must be higher than a year before. */
  | 'REVENUE_GROWTH'
  /** It was not measured, since the number of requests has a bound. */
  | 'SHORTLIST'
  /** Its prices could not be read. */
  | 'UNAVAILABLE'
  /** It must be the ordinary share of a company listed in the US. */
  | 'US_COMPANY';

/** One of the ideas that a score rests on, and what its `value` is. More is better in each. */
export type DiscoveryScorePartKind =
  /** The return per month over the 3 and 6 months before the latest month, weighted by the outlook, as a fraction (Jegadeesh and Titman 1993). */
  | 'MOMENTUM'
  /** The last close over the highest close of 52 weeks, from 0 to 1 (George and Hwang 2004). */
  | 'NEAR_HIGH'
  /** Twelve times `MOMENTUM`, over the annual volatility (Barroso and Santa-Clara 2015). */
  | 'SCALED_MOMENTUM'
  /** The share of days that rose less the share that fell, from -1 to 1, over the same months with the same weights (Da, Gurun and Warachka 2014). */
  | 'SMOOTHNESS';

/** What was done to a draft. */
export type DraftActionKind =
  /** The revision was cleared for posting. */
  | 'APPROVED'
  /** It was set aside. */
  | 'DECLINED'
  /** A person wrote a revision. */
  | 'EDITED'
  /** Its move was revised, or a fact that it relied on was withdrawn. */
  | 'OUTDATED'
  /** A person said that they had posted the revision. */
  | 'POSTED'
  /** An approval or a decline was taken back. */
  | 'REOPENED'
  /** A model wrote a revision to a person's instructions. */
  | 'REPROMPTED'
  /** An earlier text became the next revision. */
  | 'RESTORED'
  /** A run wrote a revision. */
  | 'WRITTEN';

/** The text to approve. */
export type DraftApproveInput = {
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. */
  revision: number;
};

/** Drafts to review together. */
export type DraftBatchInput = {
  /** At most 100. */
  drafts: Array<DraftRevisionInput>;
};

/** The draft to set aside. */
export type DraftDeclineInput = {
  /** The draft. */
  id: string | number;
  /** For its history: at most 500 characters. Default: none. */
  reason?: string | null | undefined;
  /** The revision that was read. Refused when it is not the latest. Default: the latest. */
  revision?: number | null | undefined;
};

/** A required label that the new text lacks is put back. */
export type DraftEditInput = {
  /** The whole text: at most 6000 characters. One that cannot be approved is still saved. */
  content: string;
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. Default: the latest. */
  revision?: number | null | undefined;
};

/** The text that was posted. */
export type DraftMarkPostedInput = {
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. */
  revision: number;
  /** The post's http or https address, which is never fetched. Default: none. */
  url?: string | null | undefined;
};

/** What stops an approval. */
export type DraftObstacleKind =
  /** The text presents itself as a real person's statement or endorsement. */
  | 'IMPERSONATION'
  /** The parody or simulation label is missing. Saving the text puts it back. */
  | 'MISSING_LABEL'
  /** With its label, the text is over the platform's limit. */
  | 'TOO_LONG'
  /** No fact of the move supports a figure, as it is used. */
  | 'UNSUPPORTED_FIGURE'
  /** The text has the price going the other way. */
  | 'WRONG_DIRECTION';

/** The draft to review again. */
export type DraftReopenInput = {
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. Default: the latest. */
  revision?: number | null | undefined;
};

/** How the model should rewrite a draft. */
export type DraftRepromptInput = {
  /** The draft. */
  id: string | number;
  /** At most 1000 characters. They can change the wording, and add no fact. */
  instructions: string;
  /** The revision that was read. Refused when it is not the latest. Default: the latest. */
  revision?: number | null | undefined;
};

/** An earlier text to bring back. */
export type DraftRestoreInput = {
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. Default: the latest. */
  revision?: number | null | undefined;
  /** The revision whose text it should have. */
  toRevision: number;
};

/** One draft, as it was read. */
export type DraftRevisionInput = {
  /** The draft. */
  id: string | number;
  /** The revision that was read. Refused when it is not the latest. */
  revision: number;
};

/** Where a draft stands with the content manager. */
export type DraftStatus =
  /** Cleared for posting. */
  | 'APPROVED'
  /** Not to be posted. */
  | 'DECLINED'
  /** Not yet reviewed. */
  | 'PENDING';

/** The habit that a trade shows. */
export type EmotionalTag =
  /** Held back where one of those was invited. */
  | 'DISCIPLINED'
  /** Bought after a sharp rise, for fear of missing out. */
  | 'FOMO_BUY'
  /** Sold into a sharp fall. */
  | 'PANIC_SELL'
  /** Made soon after a loss, to win it back. */
  | 'REVENGE_TRADE';

/** What does the writing and weighing. */
export type Engine =
  /** A language model. */
  | 'MODEL'
  /** Small documented rules, with prose from templates. Never a stand-in for a model that failed. */
  | 'RULES';

/** An article's score, in words. */
export type EvidenceStrength =
  /** From 0.4. */
  | 'MODERATE'
  /** From 0.6. */
  | 'STRONG'
  /** Below 0.4. */
  | 'WEAK';

/** The form of a file. */
export type ExportFormat =
  /** For programs. Within one `formatVersion`, fields are only ever added. */
  | 'JSON'
  /** For people. It holds no link, image or HTML. */
  | 'MARKDOWN';

/** A statement and its source. */
export type FactAddInput = {
  /** The move whose drafts may use it. */
  moveId: string | number;
  /** At most 200 characters. */
  source: string;
  /** A sentence such as "Revenue rose 12% to $3.3 billion": at most 500 characters. */
  text: string;
  /** The source's http or https address, which is never fetched. Default: none. */
  url?: string | null | undefined;
};

/** What a fact is about. */
export type FactTopic =
  /** The account that the risk gate sizes against. */
  | 'ACCOUNT'
  /** The forecast and its noise band. */
  | 'FORECAST'
  /** The company's reported figures. */
  | 'FUNDAMENTAL'
  /** An earlier graded call, which only the manager sees, as weak evidence. */
  | 'LESSON'
  /** The market as a whole. */
  | 'MARKET'
  /** An explained day's own figures. */
  | 'MOVE'
  /** Headlines. */
  | 'NEWS'
  /** The price and its recent returns. */
  | 'PRICE'
  /** No fact about the world, but an agent's own size, level or confidence. Only a `Figure` has one. */
  | 'PROPOSAL'
  /** Social posts. */
  | 'SENTIMENT'
  /** Indicators computed from the price. */
  | 'TECHNICAL'
  /** The trader's own record. */
  | 'TRADER';

/** How to read a fact's value. */
export type FactUnit =
  /** A signed move, as a fraction. */
  | 'CHANGE'
  /** A level such as a margin or a yield, as a fraction. */
  | 'FRACTION'
  /** An amount in `currency`. */
  | 'MONEY'
  /** A plain number. */
  | 'NUMBER'
  /** There is no value, only `text`. */
  | 'TEXT';

/** The fact to withdraw. */
export type FactWithdrawInput = {
  /** An added fact. */
  id: string | number;
};

/** What a feed event is about. */
export type FeedTopic =
  /** A paper account of the viewer's was reset or halted, or its reconciliation found something new. */
  | 'ACCOUNT'
  /** The viewer's autopilot was changed, paused or resumed. */
  | 'AUTOPILOT'
  /** A session of the viewer's autopilot started, went on or ended. */
  | 'AUTOPILOT_SESSION'
  /** One of the viewer's backtests started, went on, ended or was deleted. */
  | 'BACKTEST'
  /** One of the viewer's calls got a grade, a new reason for having none, or a reflection. */
  | 'CALL'
  /** The practice clock was advanced. */
  | 'CLOCK'
  /** One of the viewer's decisions was made. */
  | 'DECISION'
  /** A draft was written or changed, by anyone. */
  | 'DRAFT'
  /** The cause of an unusual day was sought, by anyone. */
  | 'MOVE'
  /** The viewer marked cards of their newsletter as read or unread. */
  | 'NEWSLETTER'
  /** The coverage list, a persona or the manager's choices changed. */
  | 'NEWSROOM'
  /** One of the viewer's orders changed. Each fill is one event, with its `trade`. */
  | 'ORDER'
  /** An event of one of the viewer's runs, or of the newsroom's. */
  | 'RUN'
  /** A scan started, went on or ended. */
  | 'SCAN'
  /** A setting was saved or reset. */
  | 'SETTINGS'
  /** A stop, target or change condition of one of the viewer's decisions was met. */
  | 'THESIS_ALERT'
  /** The viewer's trading record changed: by an import, a correction, or prices that arrived. */
  | 'TRADES';

/** A habit that is looked for. */
export type HabitKind =
  /** Selling winners and keeping losers. */
  | 'DISPOSITION'
  /** Buying after sharp rises. */
  | 'FOMO_BUY'
  /** Selling into sharp falls. */
  | 'PANIC_SELL'
  /** Entering sooner or larger after a loss. */
  | 'REVENGE_TRADE';

/** What a record says of a habit. */
export type HabitVerdict =
  /** The record does not show it. */
  | 'ORDINARY'
  /** It exceeds the trader's own base rate by more than chance would. */
  | 'STANDS_OUT'
  /** There are too few cases to tell. */
  | 'TOO_FEW';

/** What a file leaves open. */
export type ImportQuestionTopic =
  /** Which column holds what. Give `columns`. */
  | 'COLUMNS'
  /** The currency of its prices. Give `currency`. */
  | 'CURRENCY'
  /** Whether the day, the month or the year comes first. Give `dateOrder`. */
  | 'DATE_ORDER'
  /** Whether a point or a comma marks decimals. Give `decimalMark`. */
  | 'DECIMAL_MARK'
  /** Which sheet to read. Give `sheet`. */
  | 'SHEET';

/** A new invitation. */
export type InvitationCreateInput = {
  /** Within 30 days. Null: in 7. */
  expiresAt?: string | null | undefined;
  /** Whom it is for. Only the owner sees it. */
  note?: string | null | undefined;
  /** Any but OWNER. */
  role: Role;
};

/** The invitation to revoke. */
export type InvitationRevokeInput = {
  /** An open one. */
  id: string | number;
};

/** On which side of 0 a mean clearly lies. */
export type Lean =
  /** Its whole interval is above 0. */
  | 'ABOVE'
  /** Its whole interval is below 0. */
  | 'BELOW'
  /** It rests on fewer than 30 independent calls. */
  | 'TOO_FEW'
  /** Its interval includes 0. */
  | 'UNCLEAR';

/** What changed an account. */
export type LedgerKind =
  /** The fill of a buy. */
  | 'BUY'
  /** The opening cash. */
  | 'DEPOSIT'
  /** A cash dividend, paid on its ex-date. */
  | 'DIVIDEND'
  /** The fill of a sell. */
  | 'SELL'
  /** A split, or a reverse split, of shares that were held. */
  | 'SPLIT';

/** Where a memory came from. */
export type MemoryKind =
  /** A question to the coach, with its reply. */
  | 'CHAT'
  /** Coaching on a move. It goes when its run is deleted. */
  | 'COACHING';

/** Where memories live, and how they are found. */
export type MemoryStore =
  /** In Candor's database, by their words. */
  | 'FULL_TEXT'
  /** In Candor's database and at Mem0, which finds them by meaning. */
  | 'MEM0'
  /** In Candor's database, by meaning as well. */
  | 'PGVECTOR';

/** Which endpoint to ask. */
export type ModelListInput = {
  /** Values to try, as `settingsUpdate` takes them. They are not saved. */
  changes?: Array<SettingChangeInput> | null | undefined;
  /** Such as `judge`. Left out: the endpoint that roles share. */
  role?: string | null | undefined;
};

/** What best accounts for an unusual day. */
export type MoveCause =
  /** An article about the company, or a dated earnings report. */
  | 'COMPANY_NEWS'
  /** The benchmark accounts for the move. */
  | 'MARKET'
  /** Neither does. See `newsCovered` for how much that means. */
  | 'UNEXPLAINED';

/** Which day to explain. */
export type MoveExplainInput = {
  /** Default: the day of the latest bar, which may still be trading. */
  date?: string | null | undefined;
  /** Reuse no cached model reply. */
  fresh?: boolean | null | undefined;
  /** Keys of `personas`, for the drafts. Default: the manager's choice, at first buffett, trump and burry. Empty: none. */
  personas?: Array<string> | null | undefined;
  /** In any letter case. */
  symbol: string;
};

/** The form of an issue. */
export type NewsletterFormat =
  /** One page that runs nothing and fetches nothing. */
  | 'HTML'
  /** It holds no image or HTML, and links only to the articles of its headlines. */
  | 'MARKDOWN';

/** Which card, and which way. */
export type NewsletterMarkInput = {
  /** The id of the card's `move`. */
  moveId: string | number;
  /** False makes it unread. */
  read?: boolean;
};

/** What an issue covers. */
export type NewsletterPeriod =
  /** One trading day. */
  | 'DAY'
  /** Monday to Sunday. */
  | 'WEEK';

/** What a card is to the viewer. */
export type NewsletterSection =
  /** They held one of its symbols on its day, or hold one now. */
  | 'HOLDINGS'
  /** Neither. */
  | 'OTHER'
  /** They watch one of its symbols. */
  | 'WATCHLIST';

/** What is left out stays. */
export type NewsroomUpdateInput = {
  /** For how many moves of one trading day scans write drafts: 0 to 100. */
  dailyMoveLimit?: number | null | undefined;
  /** Between scheduled scans: 5 to 1440. The setting `SCAN_INTERVAL_MINUTES`. */
  intervalMinutes?: number | null | undefined;
  /** The weakest evidence on which a scan writes drafts; null for any unusual move. */
  leastStrength?: EvidenceStrength | null | undefined;
  /** The keys of the voices of a scan's drafts, and of a run that names none. */
  personas?: Array<string> | null | undefined;
  /** Scans start by themselves, in each market's hours: the setting `SCAN_SCHEDULED`. */
  scheduled?: boolean | null | undefined;
};

/** A paper order. */
export type OrderPlaceInput = {
  /** The decision that it follows, which brings its own guards. Default: none. */
  decisionId?: string | number | null | undefined;
  /** At most 200 characters. A repeat with the same terms returns the same order; with other terms it is refused. */
  idempotencyKey: string;
  /** For LIMIT only, in the instrument's currency. */
  limitPrice?: `${number}` | null | undefined;
  /** An amount in USD, to the cent. */
  notional?: `${number}` | null | undefined;
  /** For a decision's buy: once it has filled, place a stop at the decision's level. */
  protectiveStop?: boolean;
  /** Shares, to at most 9 decimals. Give exactly one of this and `notional`. */
  quantity?: `${number}` | null | undefined;
  /** A sell only closes what is held. */
  side: Side;
  /** For STOP only, in the instrument's currency. */
  stopPrice?: `${number}` | null | undefined;
  /** In any letter case. `.DEMO` symbols have an account of their own. */
  symbol: string;
  /** How long it waits. */
  timeInForce?: TimeInForce;
  /** At what price it fills. */
  type?: OrderType;
};

/** An order that is being considered. */
export type OrderPreviewInput = {
  /** The decision that it follows, which brings its own guards. Default: none. */
  decisionId?: string | number | null | undefined;
  /** For LIMIT only, in the instrument's currency. */
  limitPrice?: `${number}` | null | undefined;
  /** An amount in USD, to the cent. */
  notional?: `${number}` | null | undefined;
  /** For a decision's buy: once it has filled, place a stop at the decision's level. */
  protectiveStop?: boolean;
  /** Shares, to at most 9 decimals. Give exactly one of this and `notional`. */
  quantity?: `${number}` | null | undefined;
  /** A sell only closes what is held. */
  side: Side;
  /** For STOP only, in the instrument's currency. */
  stopPrice?: `${number}` | null | undefined;
  /** In any letter case. `.DEMO` symbols have an account of their own. */
  symbol: string;
  /** How long it waits. */
  timeInForce?: TimeInForce;
  /** At what price it fills. */
  type?: OrderType;
};

/** A guard of the order path. */
export type OrderRule =
  /** The account cannot be read, or its broker blocks it. */
  | 'ACCOUNT_UNAVAILABLE'
  /** The buy is above the cash that open buys leave. */
  | 'CASH'
  /** The buy comes within the trader's own `coolOffMinutes` of their last loss. */
  | 'COOL_OFF'
  /** The decision is not recent. */
  | 'DECISION_AGE'
  /** The price has moved too far from the decision's. */
  | 'DECISION_DRIFT'
  /** The side or the symbol is not the decision's, or it has no stop level. */
  | 'DECISION_MISMATCH'
  /** The decision is a replay. */
  | 'DECISION_REPLAY'
  /** The decision has an order that is open or has filled. */
  | 'DECISION_USED'
  /** There is no recent rate from the instrument's currency to USD. */
  | 'EXCHANGE_RATE'
  /** There is no price as recent as the last session's close. */
  | 'FRESH_PRICE'
  /** New orders are switched off. */
  | 'HALTED'
  /** The buy would take the day's buys above their cap. */
  | 'MAX_DAILY_BUYS'
  /** The buy is above the cap on one order. */
  | 'MAX_ORDER'
  /** It is worth less than 1 USD, and does not sell all that is free. */
  | 'MIN_ORDER'
  /** The broker does not take this instrument or these terms. */
  | 'NOT_TRADABLE'
  /** The sell is above the shares that open sells leave. */
  | 'NO_SHORT'
  /** A buy of the symbol is open, so a sell must wait. */
  | 'OPEN_BUY';

/** Where an order stands. */
export type OrderStatus =
  /** The broker has it, and nothing has filled. */
  | 'ACCEPTED'
  /** Withdrawn. Some may have filled before. */
  | 'CANCELLED'
  /** Its time ran out. Some may have filled before. */
  | 'EXPIRED'
  /** All has filled. */
  | 'FILLED'
  /** Some has filled, and the rest is open. */
  | 'PARTIALLY_FILLED'
  /** Stored, and on its way to the broker. */
  | 'PENDING'
  /** The broker refused it, or never got it. */
  | 'REJECTED'
  /** Sent, with no answer. It is being looked for, and counts as open. */
  | 'UNKNOWN';

/** At what price an order fills. */
export type OrderType =
  /** At the limit price or better. */
  | 'LIMIT'
  /** At the next price. */
  | 'MARKET'
  /** At the next price once the stop price is reached, which after a gap can be far beyond it. */
  | 'STOP';

/** What the trader did about a warning. */
export type OrderWarningOutcome =
  /** They held off, or its occasion ended with no order against it. */
  | 'HEEDED'
  /** Nothing yet, and its occasion lasts. */
  | 'OPEN'
  /** An order went against it while its occasion lasted, even after holding off. */
  | 'OVERRIDDEN';

/** The forecast horizon. */
export type Outlook =
  /** 1 trading day. */
  | 'DAY'
  /** 21 trading days. */
  | 'MONTH'
  /** 5 trading days. */
  | 'WEEK';

/** The old password and the new. */
export type PasswordChangeInput = {
  /** A wrong one counts as it does at sign-in. */
  currentPassword: string;
  /** 10 to 128 characters. */
  newPassword: string;
};

/** Why a call has no grade. */
export type PendingKind =
  /** Its prices have stopped while its market trades on, as after a delisting. */
  | 'PRICES_ENDED'
  /** A close that it needs cannot be had. It is asked for again. */
  | 'PRICES_MISSING'
  /** Its last close is still to come. */
  | 'WINDOW_OPEN';

/** A persona of the manager's own. */
export type PersonaInput = {
  /** Its remarks on a fall, for RULES: at most 30, of 100 characters each, with no figure and no cause. With none, it uses the house voice's. */
  fallLines?: Array<string> | null | undefined;
  /** At most 40 characters, and unlike any other persona's. */
  name: string;
  /** The real person whom it imitates, in at most 40 characters. A person found in its name, voice or lines is taken without asking. */
  parodyOf?: string | null | undefined;
  /** Its remarks on a rise, for RULES: at most 30, of 100 characters each, with no figure and no cause. With none, it uses the house voice's. */
  riseLines?: Array<string> | null | undefined;
  /** How it writes, as a model is told. At most 600 characters. */
  voice: string;
};

/** Either a key or a persona, and a move. */
export type PersonaPreviewInput = {
  /** A built-in or saved persona. */
  key?: string | null | undefined;
  /** An explained, unusual move. Default: the latest found. */
  moveId?: string | number | null | undefined;
  /** One that need not be saved. */
  persona?: PersonaInput | null | undefined;
};

/** What is left out stays as it is. */
export type PersonaUpdateInput = {
  /** Its remarks on a fall, for RULES: at most 30, of 100 characters each, with no figure and no cause. With none, it uses the house voice's. */
  fallLines?: Array<string> | null | undefined;
  /** One of the manager's own personas. */
  key: string;
  /** At most 40 characters, and unlike any other persona's. */
  name?: string | null | undefined;
  /** The real person whom it imitates, in at most 40 characters. A person found in its name, voice or lines is taken without asking. Null: nobody. */
  parodyOf?: string | null | undefined;
  /** Its remarks on a rise, for RULES: at most 30, of 100 characters each, with no figure and no cause. With none, it uses the house voice's. */
  riseLines?: Array<string> | null | undefined;
  /** How it writes, as a model is told. At most 600 characters. */
  voice?: string | null | undefined;
};

/** Where a post would appear. */
export type Platform =
  /** Two or three paragraphs. */
  | 'LINKEDIN'
  /** At most 280 weighted characters. */
  | 'X';

/** Which way a position gains. */
export type PositionDirection =
  /** Bought first. */
  | 'LONG'
  /** Sold first. */
  | 'SHORT';

/** What is left out stays; null clears. */
export type PreferencesUpdateInput = {
  /** For how long after a loss paper buys are refused: 1 to 10080. It guards orders, so it needs the scope TRADE. */
  coolOffMinutes?: number | null | undefined;
  /** Such as Europe/Berlin. */
  timeZone?: string | null | undefined;
};

/** A rolling window. */
export type QuotaPeriod =
  /** 24 hours. */
  | 'DAY'
  /** One minute. */
  | 'MINUTE'
  /** 31 days. */
  | 'MONTH'
  /** 15 minutes. */
  | 'QUARTER_HOUR'
  /** One second. */
  | 'SECOND';

/** What calls are grouped by. */
export type RecordDimension =
  /** The manager's action. */
  | 'ACTION'
  /** Each analyst's stance and confidence, scored as if they had been the call. */
  | 'ANALYST'
  /** The run's depth. */
  | 'DEPTH'
  /** The manager's model, or RULES. */
  | 'MODEL';

/** The record in which a call counts. They are never mixed. */
export type RecordKind =
  /** Made under a practice clock. Each practice has its own. */
  | 'PRACTICE'
  /** A real symbol on the real clock, recorded before its entry close. */
  | 'REAL'
  /** Made when its outcome had begun: a replay, or a retry after the entry close. */
  | 'REPLAY'
  /** On a symbol of the demo market. */
  | 'SIMULATED';

/** What the mean alpha shows. */
export type RecordVerdict =
  /** It is clearly above 0, and above every baseline. */
  | 'EDGE'
  /** It is clearly below 0. */
  | 'LOSING'
  /** There are enough BUYs or SELLs, and it cannot be told from 0. */
  | 'NO_EDGE'
  /** Nothing yet: there are too few independent BUYs or SELLs. */
  | 'TOO_FEW'
  /** It is clearly above 0, but not clearly above every baseline. */
  | 'UNPROVEN';

/** Where an answer came from. */
export type ReplySource =
  /** The same model had answered the same prompt before. */
  | 'CACHE'
  /** The run that this one retries had the answer. */
  | 'EARLIER_RUN'
  /** A call that was made for it. */
  | 'MODEL';

/** How an agent's turn ended. */
export type ReportStatus =
  /** It reported. */
  | 'COMPLETED'
  /** Its model or its source failed. Later agents were told. */
  | 'FAILED'
  /** It had nothing to read, and made no call. */
  | 'NO_DATA';

/** What a flag did to the call. */
export type RiskEffect =
  /** It changed nothing. */
  | 'NOTICE'
  /** It changed the action. */
  | 'OVERRIDE'
  /** It reduced the size. */
  | 'RESIZE';

/** A rule of the risk gate. */
export type RiskRule =
  /** An earnings report falls inside the horizon. */
  | 'EARNINGS_DUE'
  /** The forecast is against the trade by more than the noise band. */
  | 'FORECAST_OPPOSES'
  /** A SELL of something that only imported trades hold, or may if they could not be read. It has no order. */
  | 'HELD_ELSEWHERE'
  /** The cap on all positions together. */
  | 'MAX_INVESTED'
  /** The cap on one position. */
  | 'MAX_POSITION'
  /** The cash that a buy must leave. */
  | 'MIN_CASH'
  /** A check could not be made. */
  | 'MISSING_DATA'
  /** A SELL of something that the account does not hold: avoid it. */
  | 'NOT_HELD'
  /** The account could not be read, so the exposure caps were skipped. */
  | 'PORTFOLIO_UNAVAILABLE'
  /** The last price is old. */
  | 'STALE_PRICE'
  /** The more a price swings, the smaller the position. */
  | 'VOLATILITY_SIZE';

/** What a user may do. None sees another's private data. */
export type Role =
  /** Reads, and sets up webhooks of their own. */
  | 'ANALYST'
  /** A trader who also runs the newsroom. */
  | 'MANAGER'
  /** Every scope, and the Alpaca account. There is one. */
  | 'OWNER'
  /** Researches, trades on the built-in broker and keeps a journal. */
  | 'TRADER';

/** What happened. */
export type RunEventType =
  /** The trader's own record warrants a warning. A `CoachingEvent`. */
  | 'COACHING_WARNING'
  /** Drafts are waiting. A `DraftsEvent`. */
  | 'CONTENT_READY'
  /** The event's type carries the node's result. */
  | 'NODE_COMPLETED'
  /** A `NodeFailedEvent`. The run may go on. */
  | 'NODE_FAILED'
  /** It no longer does. A `NodeWaitEvent`. */
  | 'NODE_RESUMED'
  /** A `NodeStartedEvent`. */
  | 'NODE_STARTED'
  /** Something holds the node up. A `NodeWaitEvent`. */
  | 'NODE_WAITING'
  /** The last event. A `RunStatusEvent`. */
  | 'RUN_CANCELLED'
  /** The last event. A `RunStatusEvent`. */
  | 'RUN_COMPLETED'
  /** The last event. A `RunStatusEvent`. */
  | 'RUN_FAILED'
  /** A worker took the run. A `RunStatusEvent`. */
  | 'RUN_STARTED';

/** The two pipelines. */
export type RunKind =
  /** Buy, hold or sell? */
  | 'ANALYZE'
  /** Why did it move? */
  | 'EXPLAIN';

/** For whom a run works. */
export type RunPurpose =
  /** A session of its owner's autopilot, which never adds to a position. */
  | 'AUTOPILOT'
  /** A scan started it to coach one follower of the symbol, who alone can read it. */
  | 'COACHING'
  /** A scan started it for an unusual move. Everyone can read it, and it coaches nobody. */
  | 'NEWSROOM'
  /** The user who asked for it, who alone can read it. */
  | 'REQUEST'
  /** Part of the demo trader's simulated history: a replay on the demo market, under RULES. */
  | 'SAMPLE';

/** What runs are sorted by. */
export type RunSort =
  /** Its market time. */
  | 'AS_OF'
  /** Its cost, or else its floor. Runs with neither come last, in both directions. */
  | 'COST'
  /** When it was asked for. */
  | 'CREATED_AT'
  /** From `createdAt` to `finishedAt`. */
  | 'DURATION'
  /** Its symbols, from the first. */
  | 'SYMBOL';

/** Where a run stands. */
export type RunStatus =
  /** Stopped by its owner. */
  | 'CANCELLED'
  /** At least one symbol got its result. */
  | 'COMPLETED'
  /** No symbol did. */
  | 'FAILED'
  /** Stored, and waiting for a worker. */
  | 'QUEUED'
  /** A worker has it. */
  | 'RUNNING';

/** What to scan. */
export type ScanStartInput = {
  /** Default: each symbol's latest day, which may still be trading. */
  date?: string | null | undefined;
  /** At most 1000. Default: the coverage list, and all that traders watch or hold. */
  symbols?: Array<string> | null | undefined;
};

/** What a role allows, and what an API key can be narrowed to. */
export type Scope =
  /** The server's settings, everyone's spending and the practice clock. Only the owner has it. */
  | 'ADMIN'
  /** Trades, imports, chat, memories and preferences. */
  | 'JOURNAL'
  /** Scans, drafts, personas and coverage. */
  | 'NEWSROOM'
  /** Queries and subscriptions. Every role and key has it. */
  | 'READ'
  /** Runs, backtests, the watchlist, alerts and read marks. */
  | 'RESEARCH'
  /** Paper orders and accounts, and the autopilot. */
  | 'TRADE'
  /** The user's own webhooks. */
  | 'WEBHOOKS';

/** Where saved keys are kept. */
export type SecretStore =
  /** Unencrypted, in the database. */
  | 'DATABASE'
  /** In the operating system's keychain. */
  | 'KEYCHAIN';

/** What to test. */
export type ServiceTestInput = {
  /** Values to try, as `settingsUpdate` takes them. They are not saved. */
  changes?: Array<SettingChangeInput> | null | undefined;
  /** A key from `serviceChecks`. */
  service: string;
};

/** A new value for one setting. */
export type SettingChangeInput = {
  /** Such as `LLM_MODEL`. */
  name: string;
  /** As it would be written in the environment, in at most 2000 characters. Empty switches off what the environment sets. Null removes the override. */
  value?: string | null | undefined;
};

/** How a setting is entered. */
export type SettingInputKind =
  /** One of its `choices`. */
  | 'CHOICE'
  /** `true` or `false`. */
  | 'FLAG'
  /** A number. */
  | 'NUMBER'
  /** A key or a password, which is never returned. */
  | 'SECRET'
  /** One line of text. */
  | 'TEXT'
  /** An address. */
  | 'URL';

/** Where a value comes from. */
export type SettingSource =
  /** Nothing sets it. */
  | 'DEFAULT'
  /** An environment variable or `.env`, which beats the default. */
  | 'ENVIRONMENT'
  /** It was saved in the app, which beats the environment. */
  | 'OVERRIDE';

/** The direction of a trade. */
export type Side =
  /** Adds shares. */
  | 'BUY'
  /** Gives up shares. */
  | 'SELL';

/** Which way to sort. */
export type SortDirection =
  /** Smallest, oldest or A first. */
  | 'ASC'
  /** Largest, newest or Z first. */
  | 'DESC';

/** How a source stands now. */
export type SourceState =
  /** Its last request failed. It is still asked. */
  | 'FAILING'
  /** `MARKET_DATA_DIR` switches it off. */
  | 'FOLDER'
  /** It refused its key. */
  | 'KEY_REFUSED'
  /** It is skipped, for want of its key. */
  | 'NO_KEY'
  /** `OFFLINE` switches it off. */
  | 'OFFLINE'
  /** Its quota for a day or longer is used up, by Candor's count or by its own word. */
  | 'QUOTA_SPENT'
  /** It failed or asked for fewer requests, and is not asked for a while. */
  | 'RESTING'
  /** It is ready, and has not been asked with this key. */
  | 'UNTRIED'
  /** It is ready, and has answered. */
  | 'WORKING';

/** Which way an agent leans. */
export type Stance =
  /** Towards a fall. */
  | 'BEARISH'
  /** Towards a rise. */
  | 'BULLISH'
  /** Neither way. */
  | 'NEUTRAL';

/** Where one node stands. */
export type StepStatus =
  /** Its result is stored. */
  | 'COMPLETED'
  /** See `message`. */
  | 'FAILED'
  /** Not started yet. */
  | 'PENDING'
  /** At work. */
  | 'RUNNING'
  /** The run ended without needing or reaching it. */
  | 'SKIPPED'
  /** The run ended while it was at work. */
  | 'STOPPED';

/** What closed a decision. */
export type ThesisCloseReason =
  /** 21 trading days passed, with no position held. */
  | 'EXPIRED'
  /** A newer decision on the symbol. */
  | 'REPLACED'
  /** The position that kept it open was closed. */
  | 'SOLD';

/** What met a trigger. */
export type ThesisReading =
  /** The arrival of a day. */
  | 'CALENDAR'
  /** The close, or an indicator at the close. */
  | 'CLOSE'
  /** The session's highest price so far, at some time up to `metAt`. */
  | 'HIGH'
  /** The latest price of a session that was under way. */
  | 'LATEST'
  /** The session's lowest price so far, at some time up to `metAt`. */
  | 'LOW'
  /** The session's first price. */
  | 'OPEN';

/** What a trigger watches. */
export type ThesisTriggerKind =
  /** The arrival of a day. */
  | 'DATE'
  /** MACD less its signal line at a close. */
  | 'MACD_HISTOGRAM'
  /** Something that only a person can check. */
  | 'OTHER'
  /** A close beyond a level. */
  | 'PRICE'
  /** The 14-day relative strength index at a close. */
  | 'RSI14'
  /** Any price at or beyond the stop. */
  | 'STOP'
  /** Any price at or beyond the target. */
  | 'TARGET';

/** Where a trigger stands. */
export type ThesisTriggerStatus =
  /** It is no longer watched, and was not seen to be met. */
  | 'ENDED'
  /** Only a person can check it. */
  | 'MANUAL'
  /** It has its alert, and raises no other. */
  | 'MET'
  /** Not met so far. */
  | 'WATCHING';

/** How long an order waits. */
export type TimeInForce =
  /** Until the close of the session under way or, with the market closed, of the next. */
  | 'DAY'
  /** Until it fills or is cancelled. */
  | 'UNTIL_CANCELLED';

/** A trade that was made elsewhere, with its terms as traded. */
export type TradeAddInput = {
  /** Trades match only within one. */
  account?: string;
  /** Of the price. GBX is pence. */
  currency?: string;
  /** Default: no time of day. */
  executedAt?: string | null | undefined;
  /** Default: none. */
  fee?: `${number}` | null | undefined;
  /** Default: the price's, in major units. */
  feeCurrency?: string | null | undefined;
  /** Default: none. */
  isin?: string | null | undefined;
  /** At most 2000 characters. */
  note?: string | null | undefined;
  /** For one share. */
  price: `${number}`;
  /** Shares; above zero. */
  quantity: `${number}`;
  /** For a sell beyond the holding: true if it is a short sale, false if its purchase is older than the record. For a buy: true if it covers a short, however old. Default: a short if the day's buys cover it exactly. */
  short?: boolean | null | undefined;
  /** Its direction. */
  side: Side;
  /** Give this, `isin` or both. */
  symbol?: string | null | undefined;
  /** The trading day. */
  tradeDate: string;
};

/** All that is given must match. A round trip matches where one of its trades does, and by its own outcome. */
export type TradeFilter = {
  /** One of `tradeAccounts`. */
  account?: string | null | undefined;
  /** The first trading day. */
  from?: string | null | undefined;
  /** The import that holds it. */
  importId?: string | number | null | undefined;
  /** What came of it. */
  outcome?: TradeOutcome | null | undefined;
  /** Its direction. */
  side?: Side | null | undefined;
  /** Where it came from. */
  source?: TradeSource | null | undefined;
  /** Its tag. */
  tag?: EmotionalTag | null | undefined;
  /** A part of its symbol, ISIN, name or note, in any letter case. */
  text?: string | null | undefined;
  /** The last trading day. */
  to?: string | null | undefined;
};

/** What an import is doing, in order. */
export type TradeImportStage =
  /** Looking for its trades in the record. A preview ends here. */
  | 'COMPARING'
  /** They count, and are being matched with prices and splits. */
  | 'MATCHING'
  /** Reading the file. */
  | 'READING'
  /** Writing the new trades, which do not count yet. */
  | 'STORING';

/** What came of a trade or a round trip. */
export type TradeOutcome =
  /** A result below zero. */
  | 'LOSS'
  /** Its position is still open. */
  | 'OPEN'
  /** It sells shares whose purchase is not on record. */
  | 'UNKNOWN'
  /** A result above zero. */
  | 'WIN';

/** The order of a list of trades or round trips. */
export type TradeSort =
  /** By time; a round trip by its opening. */
  | 'DATE'
  /** By the amount, whatever its currency. Those with none come last. */
  | 'RESULT';

/** How a trade came into the record. */
export type TradeSource =
  /** From a file. */
  | 'IMPORTED'
  /** As the fill of a paper order. */
  | 'PAPER'
  /** By `tradeAdd`. */
  | 'TYPED';

/** Corrections to a trade. What is left out stays; null clears what can be empty. */
export type TradeUpdateInput = {
  /** Moves it to that account. */
  account?: string | null | undefined;
  /** Of the price. */
  currency?: string | null | undefined;
  /** Overrules the rules' tag; null says that it has none. */
  emotionalTag?: EmotionalTag | null | undefined;
  /** Its time, which must be on the trading day in some time zone. */
  executedAt?: string | null | undefined;
  /** All of its charges. */
  fee?: `${number}` | null | undefined;
  /** Of the fee. */
  feeCurrency?: string | null | undefined;
  /** One of the viewer's trades. */
  id: string | number;
  /** Another symbol clears it, unless it is given too. */
  isin?: string | null | undefined;
  /** At most 2000 characters. */
  note?: string | null | undefined;
  /** For one share. */
  price?: `${number}` | null | undefined;
  /** Shares; above zero. */
  quantity?: `${number}` | null | undefined;
  /** True: go back to the rules' tag. */
  restoreTag?: boolean | null | undefined;
  /** For a sell beyond the holding: true if it is a short sale, false if its purchase is older than the record. For a buy: true if it covers a short, however old. Null leaves that to the record. */
  short?: boolean | null | undefined;
  /** Its direction. */
  side?: Side | null | undefined;
  /** It needs this or `isin`. */
  symbol?: string | null | undefined;
  /** The trading day. Without `executedAt`, the time moves with it, and stays the same on the viewer's clock. */
  tradeDate?: string | null | undefined;
};

/** A file of trades, and what the file itself leaves open. */
export type TradesImportInput = {
  /** The account to put the trades in; they match only within one. Default: the file's own, else one named after its broker. */
  account?: string | null | undefined;
  /** Every column to read. Default: by their names. */
  columns?: Array<ColumnChoiceInput> | null | undefined;
  /** Of prices that state none. GBX is pence. Default: as the file or its format says. */
  currency?: string | null | undefined;
  /** Default: as the file's dates show. */
  dateOrder?: DateOrder | null | undefined;
  /** Default: as the file's numbers show. */
  decimalMark?: DecimalMark | null | undefined;
  /** CSV or XLSX, of at most 250,000 rows and 50 MB. */
  file: File;
  /** Any text of your own, of at most 100 characters, for `tradesImportProgress` and `tradesImportCancel`. Default: none. */
  progressKey?: string | null | undefined;
  /** The name of a workbook's sheet. Default: the one with trades. */
  sheet?: string | null | undefined;
  /** The IANA zone of times that state none. Default: the broker format's own, else the viewer's. */
  timeZone?: string | null | undefined;
};

/** The symbol of an ISIN. */
export type TradesSymbolSetInput = {
  /** Only the trades in this currency, for a security with several listings. Default: all. */
  currency?: string | null | undefined;
  /** Of some of the viewer's trades. */
  isin: string;
  /** That of the listing, such as SAP.DE. */
  symbol: string;
};

/** The confirmation, and how far to go. */
export type UserDataDeleteInput = {
  /** Also removes the account, with its sessions and keys. Refused for the owner and the demo trader. */
  closeAccount?: boolean | null | undefined;
  /** The word DELETE. */
  confirm: string;
  /** Goes ahead although orders are open at Alpaca. They stay open there, and Candor records no fill of theirs. */
  leaveAlpacaOrders?: boolean | null | undefined;
};

/** The user to remove. */
export type UserRemoveInput = {
  /** Anyone who joined by an invitation. */
  id: string | number;
};

/** What is left out stays. */
export type UserUpdateInput = {
  /** Anyone who joined by an invitation. */
  id: string | number;
  /** Any but OWNER. */
  role?: Role | null | undefined;
  /** True shuts them out, and keeps their data. */
  suspended?: boolean | null | undefined;
};

/** One part of a verdict. */
export type VerdictPart =
  /** `Decision.confidence`. */
  | 'CONFIDENCE'
  /** `Decision.finalAction`. */
  | 'FINAL_ACTION'
  /** `Decision.finalSize`. */
  | 'FINAL_SIZE'
  /** `Decision.managerAction`. */
  | 'MANAGER_ACTION'
  /** `Decision.suggestedSize`. */
  | 'SUGGESTED_SIZE';

/** What is left out stays. */
export type ViewerUpdateInput = {
  /** What others see. */
  name?: string | null | undefined;
};

/** What to send, and where. */
export type WebhookCreateInput = {
  /** Default: JSON. */
  format?: WebhookFormat | null | undefined;
  /** Up to 60 characters. */
  name: string;
  /** At most 100. With any, an event that names none of them is left out. Default: none. */
  symbols?: Array<string> | null | undefined;
  /** At least one. */
  topics: Array<FeedTopic>;
  /** An https:// or http:// address. A user name and password in it are sent as basic authentication. A private one is refused unless WEBHOOK_ALLOW_PRIVATE is true. */
  url: string;
};

/** Which webhook to delete. */
export type WebhookDeleteInput = {
  /** One of the viewer's webhooks. */
  id: string | number;
};

/** Where a message stands. */
export type WebhookDeliveryStatus =
  /** The endpoint answered with a 2xx status. */
  | 'DELIVERED'
  /** It will not be tried again unless it is redelivered. */
  | 'FAILED'
  /** It waits for its first attempt, or for another. */
  | 'PENDING';

/** How a message is written. All but JSON send one sentence, and only for what a person would want to hear. */
export type WebhookFormat =
  /** For a Discord channel's webhooks. */
  | 'DISCORD'
  /** Every event, with a summary of its subject, for a program. */
  | 'JSON'
  /** For Mattermost's incoming webhooks. */
  | 'MATTERMOST'
  /** For Slack's incoming webhooks. */
  | 'SLACK'
  /** A text/plain body, as ntfy takes. */
  | 'TEXT';

/** Which webhook to pause. */
export type WebhookPauseInput = {
  /** One of the viewer's webhooks. */
  id: string | number;
};

/** Which message to send again. */
export type WebhookRedeliverInput = {
  /** A delivery of an ACTIVE webhook. */
  deliveryId: string | number;
};

/** Which webhook to resume, and from where. */
export type WebhookResumeInput = {
  /** One of the viewer's webhooks. */
  id: string | number;
  /** True: go on from now, and give up what waits. Default: send all that it missed. */
  skipMissed?: boolean | null | undefined;
};

/** Whose secret to replace. */
export type WebhookSecretRotateInput = {
  /** One of the viewer's webhooks. */
  id: string | number;
  /** Whether the old secret signs too for a day, while the receiver is changed. Default: true. */
  keepPrevious?: boolean | null | undefined;
};

/** Whether a webhook sends. */
export type WebhookStatus =
  /** It does. */
  | 'ACTIVE'
  /** Candor switched it off: see `disabledReason`. */
  | 'DISABLED'
  /** Its user has paused it. */
  | 'PAUSED';

/** Which webhook to test. */
export type WebhookTestInput = {
  /** One of the viewer's. */
  id: string | number;
};

/** What to change, by the rules of `WebhookCreateInput`. What is left out stays. */
export type WebhookUpdateInput = {
  /** A new format, likewise. */
  format?: WebhookFormat | null | undefined;
  /** One of the viewer's webhooks. */
  id: string | number;
  /** A new name. */
  name?: string | null | undefined;
  /** In place of the present ones. Empty: every symbol. */
  symbols?: Array<string> | null | undefined;
  /** In place of the present ones. */
  topics?: Array<FeedTopic> | null | undefined;
  /** A new address, which also gets the messages that wait. */
  url?: string | null | undefined;
};

export type DeskQueryVariables = Exact<{ [key: string]: never; }>;


export type DeskQuery = { feedCursor: string, viewer: { id: string, name: string, email: string | null, role: Role, scopes: Array<Scope> | null }, desk: { engine: Engine, defaultDepth: Depth, defaultOutlook: Outlook, marketSource: string | null, now: string, practice: boolean, depthPlans: Array<{ depth: Depth, analysts: Array<string>, debate: boolean, judge: boolean, modelCalls: number }>, models: Array<{ role: string, model: string }> } };

export type FeedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type FeedSubscription = { feed: { cursor: string, topic: FeedTopic, trade: { id: string, side: Side, symbol: string | null, quantity: `${number}`, price: { amount: `${number}`, currency: string }, order: { instrument: { simulated: boolean } } | null } | null } };

export type FeedFillFragment = { id: string, side: Side, symbol: string | null, quantity: `${number}`, price: { amount: `${number}`, currency: string }, order: { instrument: { simulated: boolean } } | null };

export type InstrumentSearchQueryVariables = Exact<{
  query: string;
  incognito: boolean;
}>;


export type InstrumentSearchQuery = { instrumentSearch: Array<{ symbol: string, name: string, exchange: string | null, simulated: boolean, tradable: boolean }> };

export type AmountFragment = { amount: `${number}`, currency: string };

export type ListingFragment = { symbol: string, name: string, simulated: boolean };

export type PageFragment = { endCursor: string | null, hasNextPage: boolean };

type RunOrRefusal_InvalidInputError_Fragment = { __typename: 'InvalidInputError', message: string };

type RunOrRefusal_NotFoundError_Fragment = { __typename: 'NotFoundError', message: string };

type RunOrRefusal_RefusedError_Fragment = { __typename: 'RefusedError', message: string };

type RunOrRefusal_Run_Fragment = { __typename: 'Run', id: string };

type RunOrRefusal_UnavailableError_Fragment = { __typename: 'UnavailableError', message: string };

export type RunOrRefusalFragment =
  | RunOrRefusal_InvalidInputError_Fragment
  | RunOrRefusal_NotFoundError_Fragment
  | RunOrRefusal_RefusedError_Fragment
  | RunOrRefusal_Run_Fragment
  | RunOrRefusal_UnavailableError_Fragment
;

export type PricesQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
  basis: string;
  incognito?: boolean | null | undefined;
}>;


export type PricesQuery = { instrument: { symbol: string, prices: { source: string, fetchedAt: string, stale: boolean, bars: Array<{ date: string, open: number, high: number, low: number, close: number, volume: number | null }> } } | null };

export type CandleFragment = { date: string, open: number, high: number, low: number, close: number, volume: number | null };

export type BudgetQueryVariables = Exact<{ [key: string]: never; }>;


export type BudgetQuery = { budget: { perRun: { amount: `${number}`, currency: string } | null, perDay: { amount: `${number}`, currency: string } | null, perUserDay: { amount: `${number}`, currency: string } | null, perNewsroomDay: { amount: `${number}`, currency: string } | null, spentToday: { amount: `${number}`, currency: string }, leftToday: { amount: `${number}`, currency: string } | null } };

export type TallyFragment = { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null };

export type FigureFragment = { field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null };

export type MemoryStatusQueryVariables = Exact<{ [key: string]: never; }>;


export type MemoryStatusQuery = { memoryStatus: { store: MemoryStore, sentTo: string | null, problem: string | null, waitingCount: number, pendingDeletionCount: number } };

export type PaletteRunsQueryVariables = Exact<{
  first: number;
}>;


export type PaletteRunsQuery = { runs: { nodes: Array<{ id: string, kind: RunKind, symbols: Array<string>, date: string | null, asOf: string, status: RunStatus }> } };

export type DeletionPreviewQueryVariables = Exact<{ [key: string]: never; }>;


export type DeletionPreviewQuery = { dataDeletionPreview: { canCloseAccount: boolean, runCount: number, tradeCount: number, openAlpacaOrderCount: number } };

export type ViewerUpdateMutationVariables = Exact<{
  input: ViewerUpdateInput;
}>;


export type ViewerUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'User', id: string, name: string }
   };

export type PasswordChangeMutationVariables = Exact<{
  input: PasswordChangeInput;
}>;


export type PasswordChangeMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'User' }
   };

export type UserDataDeleteMutationVariables = Exact<{
  input: UserDataDeleteInput;
}>;


export type UserDataDeleteMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'UserDataDeletion', accountClosed: boolean }
   };

export type ApiKeysQueryVariables = Exact<{ [key: string]: never; }>;


export type ApiKeysQuery = { apiKeys: Array<{ id: string, name: string, prefix: string, scopes: Array<Scope>, status: ApiKeyStatus, expiresAt: string | null, lastUsedAt: string | null }> };

export type KeyRowFragment = { id: string, name: string, prefix: string, scopes: Array<Scope>, status: ApiKeyStatus, expiresAt: string | null, lastUsedAt: string | null };

export type ApiKeyCreateMutationVariables = Exact<{
  input: ApiKeyCreateInput;
}>;


export type ApiKeyCreateMutation = { result:
    | { __typename: 'ApiKeyCreation', secret: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ApiKeyRevokeMutationVariables = Exact<{
  input: ApiKeyRevokeInput;
}>;


export type ApiKeyRevokeMutation = { result:
    | { __typename: 'ApiKey', id: string, name: string, prefix: string, scopes: Array<Scope>, status: ApiKeyStatus, expiresAt: string | null, lastUsedAt: string | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type AutopilotQueryVariables = Exact<{ [key: string]: never; }>;


export type AutopilotQuery = { autopilot: { mode: AutopilotMode, simulated: boolean, depth: Depth, outlook: Outlook, intervalMinutes: number, candidateCount: number, cooldownHours: number, minConfidence: number, maxDrawdown: number, marketOpen: boolean, nextSessionAt: string | null, pause: { reason: AutopilotPauseReason, message: string, at: string } | null, activeSession: { id: string } | null } };

export type AutopilotStateFragment = { mode: AutopilotMode, simulated: boolean, depth: Depth, outlook: Outlook, intervalMinutes: number, candidateCount: number, cooldownHours: number, minConfidence: number, maxDrawdown: number, marketOpen: boolean, nextSessionAt: string | null, pause: { reason: AutopilotPauseReason, message: string, at: string } | null, activeSession: { id: string } | null };

export type AutopilotRecordQueryVariables = Exact<{
  record: RecordKind;
}>;


export type AutopilotRecordQuery = { trackRecord: { statistics: { verdict: RecordVerdict, answer: string } } };

export type AutopilotSessionsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  status?: Array<AutopilotSessionStatus> | AutopilotSessionStatus | null | undefined;
}>;


export type AutopilotSessionsQuery = { autopilotSessions: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, status: AutopilotSessionStatus, stage: AutopilotStage, dryRun: boolean, scheduled: boolean, simulated: boolean, overdue: boolean, asOf: string, finishedAt: string | null, summary: string | null, reason: string | null }> } };

export type SessionRowFragment = { id: string, status: AutopilotSessionStatus, stage: AutopilotStage, dryRun: boolean, scheduled: boolean, simulated: boolean, overdue: boolean, asOf: string, finishedAt: string | null, summary: string | null, reason: string | null };

export type AutopilotSessionQueryVariables = Exact<{
  id: string | number;
}>;


export type AutopilotSessionQuery = { node:
    | { __typename: 'AutopilotSession', id: string, deadline: string, errors: Array<string>, status: AutopilotSessionStatus, stage: AutopilotStage, dryRun: boolean, scheduled: boolean, simulated: boolean, overdue: boolean, asOf: string, finishedAt: string | null, summary: string | null, reason: string | null, equity: { amount: `${number}`, currency: string } | null, run: { id: string } | null, candidates: Array<{ symbol: string, origin: AutopilotOrigin, rank: number | null, stopped: boolean, outcome: AutopilotOutcome | null, skipReason: AutopilotSkipReason | null, message: string | null, side: Side | null, quantity: `${number}` | null, notional: { amount: `${number}`, currency: string } | null, decision: { id: string, managerAction: Action, finalAction: Action, confidence: number, riskFlags: Array<{ rule: RiskRule }>, run: { id: string } } | null }>, orders: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type SessionDetailFragment = { deadline: string, errors: Array<string>, id: string, status: AutopilotSessionStatus, stage: AutopilotStage, dryRun: boolean, scheduled: boolean, simulated: boolean, overdue: boolean, asOf: string, finishedAt: string | null, summary: string | null, reason: string | null, equity: { amount: `${number}`, currency: string } | null, run: { id: string } | null, candidates: Array<{ symbol: string, origin: AutopilotOrigin, rank: number | null, stopped: boolean, outcome: AutopilotOutcome | null, skipReason: AutopilotSkipReason | null, message: string | null, side: Side | null, quantity: `${number}` | null, notional: { amount: `${number}`, currency: string } | null, decision: { id: string, managerAction: Action, finalAction: Action, confidence: number, riskFlags: Array<{ rule: RiskRule }>, run: { id: string } } | null }>, orders: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> };

export type SessionCandidateFragment = { symbol: string, origin: AutopilotOrigin, rank: number | null, stopped: boolean, outcome: AutopilotOutcome | null, skipReason: AutopilotSkipReason | null, message: string | null, side: Side | null, quantity: `${number}` | null, notional: { amount: `${number}`, currency: string } | null, decision: { id: string, managerAction: Action, finalAction: Action, confidence: number, riskFlags: Array<{ rule: RiskRule }>, run: { id: string } } | null };

export type AutopilotUpdateMutationVariables = Exact<{
  input: AutopilotUpdateInput;
}>;


export type AutopilotUpdateMutation = { result:
    | { __typename: 'Autopilot', mode: AutopilotMode, simulated: boolean, depth: Depth, outlook: Outlook, intervalMinutes: number, candidateCount: number, cooldownHours: number, minConfidence: number, maxDrawdown: number, marketOpen: boolean, nextSessionAt: string | null, pause: { reason: AutopilotPauseReason, message: string, at: string } | null, activeSession: { id: string } | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type AutopilotResumeMutationVariables = Exact<{ [key: string]: never; }>;


export type AutopilotResumeMutation = { result:
    | { __typename: 'Autopilot', mode: AutopilotMode, simulated: boolean, depth: Depth, outlook: Outlook, intervalMinutes: number, candidateCount: number, cooldownHours: number, minConfidence: number, maxDrawdown: number, marketOpen: boolean, nextSessionAt: string | null, pause: { reason: AutopilotPauseReason, message: string, at: string } | null, activeSession: { id: string } | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

type AutopilotOrRefusal_Autopilot_Fragment = { __typename: 'Autopilot', mode: AutopilotMode, simulated: boolean, depth: Depth, outlook: Outlook, intervalMinutes: number, candidateCount: number, cooldownHours: number, minConfidence: number, maxDrawdown: number, marketOpen: boolean, nextSessionAt: string | null, pause: { reason: AutopilotPauseReason, message: string, at: string } | null, activeSession: { id: string } | null };

type AutopilotOrRefusal_InvalidInputError_Fragment = { __typename: 'InvalidInputError', message: string };

type AutopilotOrRefusal_NotFoundError_Fragment = { __typename: 'NotFoundError', message: string };

type AutopilotOrRefusal_RefusedError_Fragment = { __typename: 'RefusedError', message: string };

type AutopilotOrRefusal_UnavailableError_Fragment = { __typename: 'UnavailableError', message: string };

export type AutopilotOrRefusalFragment =
  | AutopilotOrRefusal_Autopilot_Fragment
  | AutopilotOrRefusal_InvalidInputError_Fragment
  | AutopilotOrRefusal_NotFoundError_Fragment
  | AutopilotOrRefusal_RefusedError_Fragment
  | AutopilotOrRefusal_UnavailableError_Fragment
;

export type AutopilotSessionStartMutationVariables = Exact<{
  dryRun: boolean;
}>;


export type AutopilotSessionStartMutation = { result:
    | { __typename: 'AutopilotSession' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type AutopilotSessionCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type AutopilotSessionCancelMutation = { result:
    | { __typename: 'AutopilotSession' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BacktestRowFragment = { id: string, status: RunStatus, symbols: Array<string>, simulated: boolean, benchmark: string, from: string, to: string, step: BacktestStep, engine: Engine, plannedCount: number, doneCount: number, createdAt: string };

export type BacktestLineFragment = { strategy: BacktestStrategy, totalReturn: number, annualReturn: number | null, maxDrawdown: number, sharpeRatio: number | null, turnover: number | null, invested: number, equity: { amount: `${number}`, currency: string }, commissions: { amount: `${number}`, currency: string }, curve: Array<{ date: string, equity: { amount: `${number}` } }> };

export type BacktestStateFragment = { failure: string | null, resumable: boolean, depth: Depth, outlook: Outlook, news: boolean, commission: number, slippage: number, reached: string | null, failedCount: number, finishedAt: string | null, id: string, status: RunStatus, symbols: Array<string>, simulated: boolean, benchmark: string, from: string, to: string, step: BacktestStep, engine: Engine, plannedCount: number, doneCount: number, createdAt: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, warnings: Array<{ kind: BacktestWarningKind, message: string }> };

export type BacktestsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type BacktestsQuery = { backtests: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, status: RunStatus, symbols: Array<string>, simulated: boolean, benchmark: string, from: string, to: string, step: BacktestStep, engine: Engine, plannedCount: number, doneCount: number, createdAt: string }> } };

export type BacktestChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type BacktestChoicesQuery = { demoSymbols: Array<string> };

export type BacktestEstimateQueryVariables = Exact<{
  input: BacktestStartInput;
}>;


export type BacktestEstimateQuery = { result:
    | { __typename: 'BacktestEstimate', from: string, to: string, dayCount: number, decisionCount: number, notices: Array<string>, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, budget: { amount: `${number}`, currency: string } | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BacktestQueryVariables = Exact<{
  id: string | number;
}>;


export type BacktestQuery = { backtest: { failure: string | null, resumable: boolean, depth: Depth, outlook: Outlook, news: boolean, commission: number, slippage: number, reached: string | null, failedCount: number, finishedAt: string | null, id: string, status: RunStatus, symbols: Array<string>, simulated: boolean, benchmark: string, from: string, to: string, step: BacktestStep, engine: Engine, plannedCount: number, doneCount: number, createdAt: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, warnings: Array<{ kind: BacktestWarningKind, message: string }> } | null };

export type BacktestLinesQueryVariables = Exact<{
  id: string | number;
}>;


export type BacktestLinesQuery = { backtest: { id: string, performance: Array<{ strategy: BacktestStrategy, totalReturn: number, annualReturn: number | null, maxDrawdown: number, sharpeRatio: number | null, turnover: number | null, invested: number, equity: { amount: `${number}`, currency: string }, commissions: { amount: `${number}`, currency: string }, curve: Array<{ date: string, equity: { amount: `${number}` } }> }> } | null };

export type BacktestRecordQueryVariables = Exact<{
  id: string | number;
}>;


export type BacktestRecordQuery = { backtest: { id: string, trackRecord: { verdict: RecordVerdict, answer: string, callsNeeded: number, graded: number, cutShort: number, withoutBenchmark: number, finalHoldShare: number | null, overall: { independentTrades: number, independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } | null, slices: Array<{ dimension: RecordDimension, name: string, scorecard: { independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } }>, gate: { rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } } | null, gateRules: Array<{ rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } }>, forecasts: Array<{ outlook: Outlook, calls: number, error: { value: number, interval: { low: number, high: number } | null }, noChangeError: { value: number, interval: { low: number, high: number } | null }, lead: { value: number, lean: Lean, interval: { low: number, high: number } | null } }> } } | null };

export type BacktestCallFragment = { id: string, symbol: string, date: string, failure: string | null, managerAction: Action | null, finalAction: Action | null, confidence: number | null, finalSize: number | null, unfilled: string | null, pending: string | null, price: { amount: `${number}`, currency: string } | null, fill: { date: string, quantity: `${number}`, price: { amount: `${number}`, currency: string }, commission: { amount: `${number}`, currency: string } } | null, grade: { entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null };

export type BacktestDecisionsQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
  symbol?: string | null | undefined;
  action?: Action | null | undefined;
  failed?: boolean | null | undefined;
}>;


export type BacktestDecisionsQuery = { backtest: { id: string, decisions: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, symbol: string, date: string, failure: string | null, managerAction: Action | null, finalAction: Action | null, confidence: number | null, finalSize: number | null, unfilled: string | null, pending: string | null, price: { amount: `${number}`, currency: string } | null, fill: { date: string, quantity: `${number}`, price: { amount: `${number}`, currency: string }, commission: { amount: `${number}`, currency: string } } | null, grade: { entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null }> } } | null };

export type BacktestReasonsFragment = { thesis: string, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, riskFlags: Array<{ effect: RiskEffect, message: string }>, reports: Array<{ agent: string, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> }>, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }> };

export type BacktestInspectionFragment = { asOf: string, id: string, symbol: string, date: string, failure: string | null, managerAction: Action | null, finalAction: Action | null, confidence: number | null, finalSize: number | null, unfilled: string | null, pending: string | null, backtest: { id: string, engine: Engine, simulated: boolean }, forecast: { expectedReturn: number, actualReturn: number } | null, details: { origin: BacktestDetailsOrigin, notice: string | null, reasoning: { thesis: string, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, riskFlags: Array<{ effect: RiskEffect, message: string }>, reports: Array<{ agent: string, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> }>, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }> } | null } | null, transcript: Array<{ agent: string, node: string, symbol: string | null, role: string, model: string, at: string, source: ReplySource, usable: boolean, systemPrompt: string, userPrompt: string, reply: string, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null }>, price: { amount: `${number}`, currency: string } | null, fill: { date: string, quantity: `${number}`, price: { amount: `${number}`, currency: string }, commission: { amount: `${number}`, currency: string } } | null, grade: { entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null };

export type BacktestDecisionQueryVariables = Exact<{
  id: string | number;
}>;


export type BacktestDecisionQuery = { backtestDecision: { asOf: string, id: string, symbol: string, date: string, failure: string | null, managerAction: Action | null, finalAction: Action | null, confidence: number | null, finalSize: number | null, unfilled: string | null, pending: string | null, backtest: { id: string, engine: Engine, simulated: boolean }, forecast: { expectedReturn: number, actualReturn: number } | null, details: { origin: BacktestDetailsOrigin, notice: string | null, reasoning: { thesis: string, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, riskFlags: Array<{ effect: RiskEffect, message: string }>, reports: Array<{ agent: string, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> }>, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }> } | null } | null, transcript: Array<{ agent: string, node: string, symbol: string | null, role: string, model: string, at: string, source: ReplySource, usable: boolean, systemPrompt: string, userPrompt: string, reply: string, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null }>, price: { amount: `${number}`, currency: string } | null, fill: { date: string, quantity: `${number}`, price: { amount: `${number}`, currency: string }, commission: { amount: `${number}`, currency: string } } | null, grade: { entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null } | null };

export type BacktestStartMutationVariables = Exact<{
  input: BacktestStartInput;
}>;


export type BacktestStartMutation = { result:
    | { __typename: 'Backtest', id: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BacktestCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type BacktestCancelMutation = { result:
    | { __typename: 'Backtest' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BacktestResumeMutationVariables = Exact<{
  id: string | number;
}>;


export type BacktestResumeMutation = { result:
    | { __typename: 'Backtest' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BacktestDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type BacktestDeleteMutation = { result:
    | { __typename: 'BacktestDeletion' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type WhatChangedQueryVariables = Exact<{
  id: string | number;
}>;


export type WhatChangedQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, previous: { id: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, incognito: boolean } } | null, changes: { splitRatio: number | null, priceChange: number | null, verdict: Array<VerdictPart>, reports: Array<{ agent: string, before: { status: ReportStatus, stance: Stance | null, confidence: number | null } | null, after: { status: ReportStatus, stance: Stance | null, confidence: number | null } | null }>, facts: Array<{ key: string, label: string, before: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, stale: boolean } | null, after: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, stale: boolean } | null }>, newHeadlines: Array<{ key: string, label: string, text: string | null, url: string | null }> } | null, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, incognito: boolean } }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type ComparedCallFragment = { id: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, incognito: boolean } };

export type ChangesFragment = { splitRatio: number | null, priceChange: number | null, verdict: Array<VerdictPart>, reports: Array<{ agent: string, before: { status: ReportStatus, stance: Stance | null, confidence: number | null } | null, after: { status: ReportStatus, stance: Stance | null, confidence: number | null } | null }>, facts: Array<{ key: string, label: string, before: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, stale: boolean } | null, after: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, stale: boolean } | null }>, newHeadlines: Array<{ key: string, label: string, text: string | null, url: string | null }> };

export type ComparedViewFragment = { status: ReportStatus, stance: Stance | null, confidence: number | null };

export type ComparedFactFragment = { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, stale: boolean };

export type ChatQueryVariables = Exact<{
  id: string | number;
}>;


export type ChatQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, run: { id: string, incognito: boolean }, chat: { nodes: Array<{ id: string, author: ChatAuthor, engine: Engine | null, text: string, memoryProblem: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, memories: Array<{ id: string, occasion: string, at: string }> }> } }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type ChatLineFragment = { id: string, author: ChatAuthor, engine: Engine | null, text: string, memoryProblem: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, memories: Array<{ id: string, occasion: string, at: string }> };

export type CoachChatQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type CoachChatQuery = { coachChat: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, author: ChatAuthor, engine: Engine | null, text: string, memoryProblem: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, memories: Array<{ id: string, occasion: string, at: string }> }> }, trades: { nodes: Array<{ id: string, symbol: string | null }> } };

export type CoachChatClearMutationVariables = Exact<{ [key: string]: never; }>;


export type CoachChatClearMutation = { result:
    | { __typename: 'ChatDeletion' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ChatSendMutationVariables = Exact<{
  decisionId?: string | number | null | undefined;
  text: string;
}>;


export type ChatSendMutation = { result:
    | { __typename: 'ChatMessage', id: string, author: ChatAuthor, engine: Engine | null, text: string, memoryProblem: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, memories: Array<{ id: string, occasion: string, at: string }> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ChatTextSubscriptionVariables = Exact<{
  decisionId?: string | number | null | undefined;
}>;


export type ChatTextSubscription = { chatText: { replyKey: string, text: string } };

export type CoachingFragment = { riskAssessment: string, advice: string, warning: string | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> };

export type WarningHistoryQueryVariables = Exact<{
  first: number;
}>;


export type WarningHistoryQuery = { orderWarningCounts: { shown: number, heeded: number, overridden: number, open: number }, orderWarnings: { nodes: Array<{ symbol: string, side: Side, shownAt: string, outcome: OrderWarningOutcome, id: string, message: string, order: { id: string, trades: Array<{ id: string }> } | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }> }> } };

export type VerdictFragment = { id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> };

export type ForecastFragment = { expectedReturn: number, noiseBand: number, tradingDays: number, method: string };

export type ReportFragment = { agent: string, symbol: string | null, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, replySource: ReplySource | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, ruling: { bull: { strength: number, verdict: string }, bear: { strength: number, verdict: string } } | null };

export type FactFragment = { key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean };

export type DecisionOfferQueryVariables = Exact<{
  id: string | number;
}>;


export type DecisionOfferQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, orderOffer: { side: Side | null, quantity: `${number}` | null, note: string | null, notional: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null } }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type OfferFragment = { side: Side | null, quantity: `${number}` | null, note: string | null, notional: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null };

export type DecisionOrdersQueryVariables = Exact<{
  id: string | number;
}>;


export type DecisionOrdersQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, orders: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type DiscoveryQueryVariables = Exact<{
  market: DiscoveryMarket;
  outlook: Outlook;
}>;


export type DiscoveryQuery = { desk: { now: string }, discovery: { market: DiscoveryMarket, outlook: Outlook, threeMonthWeight: number, sixMonthWeight: number, source: string, asOf: string, stale: boolean, notices: Array<string>, uncheckedFilters: Array<{ filter: DiscoveryFilter, symbols: Array<string> }>, candidates: Array<{ rank: number, symbol: string, name: string, score: number, threeMonthReturn: number, sixMonthReturn: number, volatility: number, revenueGrowth: number | null, parts: Array<{ kind: DiscoveryScorePartKind, value: number, points: number, maxPoints: number }>, marketValue: { amount: `${number}`, currency: string } | null, annualRevenue: { amount: `${number}`, currency: string } | null, dailyTradedValue: { amount: `${number}`, currency: string } | null }>, omissions: Array<{ symbol: string, name: string, reason: DiscoveryOmissionReason, detail: string }> } };

export type RankingFragment = { market: DiscoveryMarket, outlook: Outlook, threeMonthWeight: number, sixMonthWeight: number, source: string, asOf: string, stale: boolean, notices: Array<string>, uncheckedFilters: Array<{ filter: DiscoveryFilter, symbols: Array<string> }>, candidates: Array<{ rank: number, symbol: string, name: string, score: number, threeMonthReturn: number, sixMonthReturn: number, volatility: number, revenueGrowth: number | null, parts: Array<{ kind: DiscoveryScorePartKind, value: number, points: number, maxPoints: number }>, marketValue: { amount: `${number}`, currency: string } | null, annualRevenue: { amount: `${number}`, currency: string } | null, dailyTradedValue: { amount: `${number}`, currency: string } | null }>, omissions: Array<{ symbol: string, name: string, reason: DiscoveryOmissionReason, detail: string }> };

export type RankedCompanyFragment = { rank: number, symbol: string, name: string, score: number, threeMonthReturn: number, sixMonthReturn: number, volatility: number, revenueGrowth: number | null, parts: Array<{ kind: DiscoveryScorePartKind, value: number, points: number, maxPoints: number }>, marketValue: { amount: `${number}`, currency: string } | null, annualRevenue: { amount: `${number}`, currency: string } | null, dailyTradedValue: { amount: `${number}`, currency: string } | null };

export type DraftApproveMutationVariables = Exact<{
  input: DraftApproveInput;
}>;


export type DraftApproveMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftDeclineMutationVariables = Exact<{
  input: DraftDeclineInput;
}>;


export type DraftDeclineMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftReopenMutationVariables = Exact<{
  input: DraftReopenInput;
}>;


export type DraftReopenMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftEditMutationVariables = Exact<{
  input: DraftEditInput;
}>;


export type DraftEditMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftRepromptMutationVariables = Exact<{
  input: DraftRepromptInput;
}>;


export type DraftRepromptMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftRestoreMutationVariables = Exact<{
  input: DraftRestoreInput;
}>;


export type DraftRestoreMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftMarkPostedMutationVariables = Exact<{
  input: DraftMarkPostedInput;
}>;


export type DraftMarkPostedMutation = { result:
    | { __typename: 'Draft', id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftsApproveMutationVariables = Exact<{
  input: DraftBatchInput;
}>;


export type DraftsApproveMutation = { result:
    | { __typename: 'DraftBatch', outcomes: Array<{ refusal: string | null, draft: { id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } } | null }> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DraftsDeclineMutationVariables = Exact<{
  input: DraftBatchInput;
}>;


export type DraftsDeclineMutation = { result:
    | { __typename: 'DraftBatch', outcomes: Array<{ refusal: string | null, draft: { id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } } | null }> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type FactAddMutationVariables = Exact<{
  input: FactAddInput;
}>;


export type FactAddMutation = { result:
    | { __typename: 'AddedFact', id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type FactWithdrawMutationVariables = Exact<{
  input: FactWithdrawInput;
}>;


export type FactWithdrawMutation = { result:
    | { __typename: 'AddedFact', id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type BatchOutcomesFragment = { outcomes: Array<{ refusal: string | null, draft: { id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } } | null }> };

export type DraftsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  status?: DraftStatus | null | undefined;
  persona?: string | null | undefined;
  platform?: Platform | null | undefined;
  symbol?: string | null | undefined;
}>;


export type DraftsQuery = { drafts: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, explanation: string | null, summary: string, revisedAt: string | null, close: { amount: `${number}`, currency: string }, statistics: { volumeRatio: number | null, benchmarkSymbol: string | null, benchmarkChange: number | null, date: string, change: number, gapSince: string | null, unfinished: boolean }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } }>, evidence: Array<{ score: number, article: { title: string, url: string | null, publisher: string | null } }>, addedFacts: Array<{ id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }>, instrument: { symbol: string, name: string, simulated: boolean } }, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null } }> } };

export type KeptDraftsQueryVariables = Exact<{
  first: number;
  ids: Array<string | number> | string | number;
}>;


export type KeptDraftsQuery = { drafts: { nodes: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, explanation: string | null, summary: string, revisedAt: string | null, close: { amount: `${number}`, currency: string }, statistics: { volumeRatio: number | null, benchmarkSymbol: string | null, benchmarkChange: number | null, date: string, change: number, gapSince: string | null, unfinished: boolean }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } }>, evidence: Array<{ score: number, article: { title: string, url: string | null, publisher: string | null } }>, addedFacts: Array<{ id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }>, instrument: { symbol: string, name: string, simulated: boolean } }, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null } }> } };

export type DraftFiltersQueryVariables = Exact<{
  persona?: string | null | undefined;
  platform?: Platform | null | undefined;
  symbol?: string | null | undefined;
}>;


export type DraftFiltersQuery = { draftCounts: { pending: number, approved: number, declined: number }, personas: Array<{ key: string, name: string }> };

export type MoveDraftsQueryVariables = Exact<{
  id: string | number;
}>;


export type MoveDraftsQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string, addedFacts: Array<{ id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }>, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }>, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type DraftCheckQueryVariables = Exact<{
  id: string | number;
  content: string;
}>;


export type DraftCheckQuery = { draftCheck: { length: number, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }> } | null };

export type DraftHistoryQueryVariables = Exact<{
  id: string | number;
}>;


export type DraftHistoryQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string, revisions: Array<{ revision: number, content: string }>, actions: Array<{ kind: DraftActionKind, revision: number, note: string | null, createdAt: string, actor: { id: string, name: string } | null }> }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type DeedFragment = { kind: DraftActionKind, revision: number, note: string | null, createdAt: string, actor: { id: string, name: string } | null };

export type ListedPostFragment = { id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, explanation: string | null, summary: string, revisedAt: string | null, close: { amount: `${number}`, currency: string }, statistics: { volumeRatio: number | null, benchmarkSymbol: string | null, benchmarkChange: number | null, date: string, change: number, gapSince: string | null, unfinished: boolean }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } }>, evidence: Array<{ score: number, article: { title: string, url: string | null, publisher: string | null } }>, addedFacts: Array<{ id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }>, instrument: { symbol: string, name: string, simulated: boolean } }, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null } };

export type DraftedMoveFragment = { cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, explanation: string | null, summary: string, revisedAt: string | null, id: string, close: { amount: `${number}`, currency: string }, statistics: { volumeRatio: number | null, benchmarkSymbol: string | null, benchmarkChange: number | null, date: string, change: number, gapSince: string | null, unfinished: boolean }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } }>, evidence: Array<{ score: number, article: { title: string, url: string | null, publisher: string | null } }>, addedFacts: Array<{ id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null }>, instrument: { symbol: string, name: string, simulated: boolean } };

export type VouchedFactFragment = { id: string, text: string, source: string, url: string | null, createdAt: string, withdrawnAt: string | null, author: { id: string, name: string } | null };

export type PostFragment = { id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } };

export type ObstacleFragment = { kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null };

export type DecisionExportQueryVariables = Exact<{
  id: string | number;
  format: ExportFormat;
}>;


export type DecisionExportQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', priceDate: string, export: string, id: string, instrument: { symbol: string } }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type DecisionGradeQueryVariables = Exact<{
  id: string | number;
}>;


export type DecisionGradeQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, grade: { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null, provenance: { engine: Engine, models: Array<string>, promptVersion: string | null, depth: Depth, outlook: Outlook }, lessons: Array<{ key: string, label: string, text: string | null }>, call: { id: string, record: RecordKind, managerAction: Action, provedRight: boolean | null, rulesAction: Action | null, momentumAction: Action | null, reflection: string | null, pending: { kind: PendingKind, reason: string } | null, cutShortGrade: { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null, horizonGrade: { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null, forecastCheck: { expectedReturn: number, actualReturn: number, error: number, noChangeError: number } | null } | null }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type GradeFiguresFragment = { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null };

export type CallOutcomeFragment = { id: string, record: RecordKind, managerAction: Action, provedRight: boolean | null, rulesAction: Action | null, momentumAction: Action | null, reflection: string | null, pending: { kind: PendingKind, reason: string } | null, cutShortGrade: { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null, horizonGrade: { tradingDays: number, entryDate: string, exitDate: string, realizedReturn: number, alpha: number | null, benchmark: string | null } | null, forecastCheck: { expectedReturn: number, actualReturn: number, error: number, noChangeError: number } | null };

export type HabitsQueryVariables = Exact<{ [key: string]: never; }>;


export type HabitsQuery = { viewer: { id: string, behavior: { tradeCount: number, closedCount: number, winRate: number | null, realizedPnl: Array<{ amount: `${number}`, currency: string }>, habits: Array<{ kind: HabitKind, verdict: HabitVerdict, finding: string, definition: string, rate: number | null, baseRate: number | null, sampleSize: number, coverage: number | null, cost: Array<{ amount: `${number}`, currency: string }>, trades: { totalCount: number, nodes: Array<{ id: string, symbol: string | null, isin: string | null, side: Side, short: boolean, tradeDate: string, tagReason: string | null, pnl: { amount: `${number}`, currency: string } | null }> } }>, measures: Array<{ kind: BehaviorMeasureKind, definition: string, value: number | null, unit: BehaviorMeasureUnit, tag: EmotionalTag | null, sampleSize: number, coverage: number | null, amounts: Array<{ amount: `${number}`, currency: string }>, cost: Array<{ amount: `${number}`, currency: string }> }>, resultsByTag: Array<{ tag: EmotionalTag | null, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByHour: Array<{ hour: number, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByWeekday: Array<{ weekday: number, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByDay: Array<{ date: string, count: number, pnl: Array<{ amount: `${number}`, currency: string }> }> } | null }, preferences: { timeZone: string, timeZoneChosen: boolean, coolOffMinutes: number | null } };

export type TraderBehaviorFragment = { tradeCount: number, closedCount: number, winRate: number | null, realizedPnl: Array<{ amount: `${number}`, currency: string }>, habits: Array<{ kind: HabitKind, verdict: HabitVerdict, finding: string, definition: string, rate: number | null, baseRate: number | null, sampleSize: number, coverage: number | null, cost: Array<{ amount: `${number}`, currency: string }>, trades: { totalCount: number, nodes: Array<{ id: string, symbol: string | null, isin: string | null, side: Side, short: boolean, tradeDate: string, tagReason: string | null, pnl: { amount: `${number}`, currency: string } | null }> } }>, measures: Array<{ kind: BehaviorMeasureKind, definition: string, value: number | null, unit: BehaviorMeasureUnit, tag: EmotionalTag | null, sampleSize: number, coverage: number | null, amounts: Array<{ amount: `${number}`, currency: string }>, cost: Array<{ amount: `${number}`, currency: string }> }>, resultsByTag: Array<{ tag: EmotionalTag | null, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByHour: Array<{ hour: number, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByWeekday: Array<{ weekday: number, count: number, winRate: number, pnl: Array<{ amount: `${number}`, currency: string }> }>, resultsByDay: Array<{ date: string, count: number, pnl: Array<{ amount: `${number}`, currency: string }> }> };

export type DayResultFragment = { date: string, count: number, pnl: Array<{ amount: `${number}`, currency: string }> };

export type HabitCardFragment = { kind: HabitKind, verdict: HabitVerdict, finding: string, definition: string, rate: number | null, baseRate: number | null, sampleSize: number, coverage: number | null, cost: Array<{ amount: `${number}`, currency: string }>, trades: { totalCount: number, nodes: Array<{ id: string, symbol: string | null, isin: string | null, side: Side, short: boolean, tradeDate: string, tagReason: string | null, pnl: { amount: `${number}`, currency: string } | null }> } };

export type MeasureRowFragment = { kind: BehaviorMeasureKind, definition: string, value: number | null, unit: BehaviorMeasureUnit, tag: EmotionalTag | null, sampleSize: number, coverage: number | null, amounts: Array<{ amount: `${number}`, currency: string }>, cost: Array<{ amount: `${number}`, currency: string }> };

export type TraderRulesFragment = { timeZone: string, timeZoneChosen: boolean, coolOffMinutes: number | null };

export type TraderRulesUpdateMutationVariables = Exact<{
  input: PreferencesUpdateInput;
}>;


export type TraderRulesUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Preferences', timeZone: string, timeZoneChosen: boolean, coolOffMinutes: number | null }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ImportRowFragment = { id: string, fileName: string, createdAt: string, broker: string | null, accounts: Array<string>, added: number, duplicates: number, inherited: number, skippedCount: number };

export type ImportSkipFragment = { line: number, reason: string };

export type ImportReportFragment = { timeZone: string | null, id: string, fileName: string, createdAt: string, broker: string | null, accounts: Array<string>, added: number, duplicates: number, inherited: number, skippedCount: number, skipped: Array<{ line: number, reason: string }> };

export type ImportPreviewFragment = { broker: string | null, accounts: Array<string>, timeZone: string | null, added: number, duplicates: number, skippedCount: number, sheets: Array<string>, headers: Array<string>, sampleRows: Array<Array<string>>, question: { about: ImportQuestionTopic, message: string } | null, skipped: Array<{ line: number, reason: string }>, firstTrades: Array<{ line: number, symbol: string | null, isin: string | null, side: Side, short: boolean, quantity: `${number}`, tradeDate: string, executedAt: string | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null }>, columns: Array<{ role: ColumnRole, column: number }> };

export type ImportZoneQueryVariables = Exact<{ [key: string]: never; }>;


export type ImportZoneQuery = { preferences: { timeZoneChosen: boolean } };

export type ImportAccountsQueryVariables = Exact<{ [key: string]: never; }>;


export type ImportAccountsQuery = { tradeAccounts: Array<string> };

export type ImportSampleQueryVariables = Exact<{ [key: string]: never; }>;


export type ImportSampleQuery = { sampleTradesFile: { name: string, text: string } };

export type PastImportsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type PastImportsQuery = { tradeImports: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, fileName: string, createdAt: string, broker: string | null, accounts: Array<string>, added: number, duplicates: number, inherited: number, skippedCount: number }> } };

export type ImportSkippedQueryVariables = Exact<{
  id: string | number;
}>;


export type ImportSkippedQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string, timeZone: string | null, fileName: string, createdAt: string, broker: string | null, accounts: Array<string>, added: number, duplicates: number, inherited: number, skippedCount: number, skipped: Array<{ line: number, reason: string }> }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type ImportZoneSetMutationVariables = Exact<{
  timeZone: string;
}>;


export type ImportZoneSetMutation = { preferencesUpdate:
    | { __typename: 'InvalidInputError' }
    | { __typename: 'NotFoundError' }
    | { __typename: 'Preferences' }
    | { __typename: 'RefusedError' }
    | { __typename: 'UnavailableError' }
   };

export type TradesImportPreviewMutationVariables = Exact<{
  input: TradesImportInput;
}>;


export type TradesImportPreviewMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'TradeImportPreview', broker: string | null, accounts: Array<string>, timeZone: string | null, added: number, duplicates: number, skippedCount: number, sheets: Array<string>, headers: Array<string>, sampleRows: Array<Array<string>>, question: { about: ImportQuestionTopic, message: string } | null, skipped: Array<{ line: number, reason: string }>, firstTrades: Array<{ line: number, symbol: string | null, isin: string | null, side: Side, short: boolean, quantity: `${number}`, tradeDate: string, executedAt: string | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null }>, columns: Array<{ role: ColumnRole, column: number }> }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradesImportMutationVariables = Exact<{
  input: TradesImportInput;
}>;


export type TradesImportMutation = { tradesImport:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'TradeImport', timeZone: string | null, id: string, fileName: string, createdAt: string, broker: string | null, accounts: Array<string>, added: number, duplicates: number, inherited: number, skippedCount: number, skipped: Array<{ line: number, reason: string }> }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradesImportCancelMutationVariables = Exact<{
  progressKey: string;
}>;


export type TradesImportCancelMutation = { tradesImportCancel:
    | { __typename: 'InvalidInputError' }
    | { __typename: 'NotFoundError' }
    | { __typename: 'RefusedError' }
    | { __typename: 'TradeImportProgress' }
    | { __typename: 'UnavailableError' }
   };

export type TradesImportUndoMutationVariables = Exact<{
  id: string | number;
}>;


export type TradesImportUndoMutation = { tradesImportUndo:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'TradeImportDeletion', removed: number, kept: number }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradesImportProgressSubscriptionVariables = Exact<{
  progressKey: string;
}>;


export type TradesImportProgressSubscription = { tradesImportProgress: { stage: TradeImportStage, fraction: number | null } };

export type JournalOverviewQueryVariables = Exact<{ [key: string]: never; }>;


export type JournalOverviewQuery = { tradeAccounts: Array<string>, trades: { totalCount: number }, preferences: { timeZone: string } };

export type JournalPageQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  symbol?: string | null | undefined;
  filter?: TradeFilter | null | undefined;
  sort: TradeSort;
  direction: SortDirection;
  roundTrips: boolean;
}>;


export type JournalPageQuery = { trades?: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ note: string | null, id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, decision: { id: string, run: { id: string } } | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null }> }, roundTrips?: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, direction: PositionDirection, openQuantity: `${number}`, pnlRatio: number | null, emotionalTags: Array<EmotionalTag>, pnl: { amount: `${number}`, currency: string } | null, opening: { id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, tradeDate: string, executedAt: string | null }, closing: { id: string, tradeDate: string, executedAt: string | null } | null, trades: { totalCount: number } }> } };

export type RecentTradesQueryVariables = Exact<{
  first: number;
  symbol?: string | null | undefined;
}>;


export type RecentTradesQuery = { trades: { totalCount: number, nodes: Array<{ note: string | null, id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, decision: { id: string, run: { id: string } } | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null }> }, preferences: { timeZone: string } };

export type JournalHoldingsQueryVariables = Exact<{ [key: string]: never; }>;


export type JournalHoldingsQuery = { holdings: Array<{ account: string, symbol: string | null, isin: string | null, name: string | null, quantity: `${number}`, openedOn: string, priceDate: string | null, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, cost: { amount: `${number}`, currency: string }, price: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null, roundTrip: { id: string, opening: { id: string } } | null }> };

export type JournalSymbolsQueryVariables = Exact<{ [key: string]: never; }>;


export type JournalSymbolsQuery = { tradedSymbols: Array<{ symbol: string, askedAt: string | null, problem: string | null }>, securitiesWithoutSymbol: Array<{ isin: string, currency: string, name: string | null, tradeCount: number }> };

export type TradeTermsFragment = { id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null };

export type TradeRowFragment = { note: string | null, id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, decision: { id: string, run: { id: string } } | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null };

export type RoundTripRowFragment = { id: string, direction: PositionDirection, openQuantity: `${number}`, pnlRatio: number | null, emotionalTags: Array<EmotionalTag>, pnl: { amount: `${number}`, currency: string } | null, opening: { id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, tradeDate: string, executedAt: string | null }, closing: { id: string, tradeDate: string, executedAt: string | null } | null, trades: { totalCount: number } };

export type HoldingRowFragment = { account: string, symbol: string | null, isin: string | null, name: string | null, quantity: `${number}`, openedOn: string, priceDate: string | null, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, cost: { amount: `${number}`, currency: string }, price: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null, roundTrip: { id: string, opening: { id: string } } | null };

export type JournalExportQueryVariables = Exact<{
  symbol?: string | null | undefined;
  filter?: TradeFilter | null | undefined;
}>;


export type JournalExportQuery = { tradesExport: string };

export type JournalImportQueryVariables = Exact<{
  id: string | number;
}>;


export type JournalImportQuery = { node:
    | { __typename: 'AutopilotSession' }
    | { __typename: 'Backtest' }
    | { __typename: 'BacktestDecision' }
    | { __typename: 'Call' }
    | { __typename: 'ChatMessage' }
    | { __typename: 'Decision' }
    | { __typename: 'Draft' }
    | { __typename: 'Memory' }
    | { __typename: 'Move' }
    | { __typename: 'Order' }
    | { __typename: 'OrderWarning' }
    | { __typename: 'RoundTrip' }
    | { __typename: 'Run' }
    | { __typename: 'Scan' }
    | { __typename: 'ThesisAlert' }
    | { __typename: 'Trade' }
    | { __typename: 'TradeImport', id: string, fileName: string }
    | { __typename: 'User' }
    | { __typename: 'Webhook' }
    | { __typename: 'WebhookDelivery' }
   | null };

export type JournalTradeQueryVariables = Exact<{
  id: string | number;
}>;


export type JournalTradeQuery = { node:
    | { __typename: 'AutopilotSession' }
    | { __typename: 'Backtest' }
    | { __typename: 'BacktestDecision' }
    | { __typename: 'Call' }
    | { __typename: 'ChatMessage' }
    | { __typename: 'Decision' }
    | { __typename: 'Draft' }
    | { __typename: 'Memory' }
    | { __typename: 'Move' }
    | { __typename: 'Order' }
    | { __typename: 'OrderWarning' }
    | { __typename: 'RoundTrip' }
    | { __typename: 'Run' }
    | { __typename: 'Scan' }
    | { __typename: 'ThesisAlert' }
    | { __typename: 'Trade', source: TradeSource, tagReason: string | null, tagCorrected: boolean, newsContext: string | null, note: string | null, id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, entryPrice: { amount: `${number}`, currency: string } | null, order: { id: string, type: OrderType, placedAt: string, instrument: { symbol: string, name: string, simulated: boolean } } | null, roundTrip: { id: string, direction: PositionDirection, openQuantity: `${number}`, pnlRatio: number | null, emotionalTags: Array<EmotionalTag>, steps: { nodes: Array<{ id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null }> }, pnl: { amount: `${number}`, currency: string } | null, opening: { id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, tradeDate: string, executedAt: string | null }, closing: { id: string, tradeDate: string, executedAt: string | null } | null, trades: { totalCount: number } } | null, decision: { id: string, run: { id: string } } | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null }
    | { __typename: 'TradeImport' }
    | { __typename: 'User' }
    | { __typename: 'Webhook' }
    | { __typename: 'WebhookDelivery' }
   | null };

export type TradeDetailFragment = { source: TradeSource, tagReason: string | null, tagCorrected: boolean, newsContext: string | null, note: string | null, id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, entryPrice: { amount: `${number}`, currency: string } | null, order: { id: string, type: OrderType, placedAt: string, instrument: { symbol: string, name: string, simulated: boolean } } | null, roundTrip: { id: string, direction: PositionDirection, openQuantity: `${number}`, pnlRatio: number | null, emotionalTags: Array<EmotionalTag>, steps: { nodes: Array<{ id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, side: Side, short: boolean, quantity: `${number}`, unmatchedQuantity: `${number}`, tradeDate: string, executedAt: string | null, emotionalTag: EmotionalTag | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null }> }, pnl: { amount: `${number}`, currency: string } | null, opening: { id: string, symbol: string | null, isin: string | null, name: string | null, account: string | null, tradeDate: string, executedAt: string | null }, closing: { id: string, tradeDate: string, executedAt: string | null } | null, trades: { totalCount: number } } | null, decision: { id: string, run: { id: string } } | null, price: { amount: `${number}`, currency: string }, fee: { amount: `${number}`, currency: string } | null, pnl: { amount: `${number}`, currency: string } | null };

export type JournalChartQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
  basis: string;
}>;


export type JournalChartQuery = { instrument: { symbol: string, currency: string | null, prices: { source: string, fetchedAt: string, stale: boolean, bars: Array<{ date: string, open: number, high: number, low: number, close: number, volume: number | null }> } } | null };

export type TradeAddMutationVariables = Exact<{
  input: TradeAddInput;
}>;


export type TradeAddMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradeUpdateMutationVariables = Exact<{
  input: TradeUpdateInput;
}>;


export type TradeUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradeDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type TradeDeleteMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'TradeDeletion' }
    | { __typename: 'UnavailableError', message: string }
   };

export type TradesSymbolSetMutationVariables = Exact<{
  input: TradesSymbolSetInput;
}>;


export type TradesSymbolSetMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'TradesSymbolChange', symbol: string, tradeCount: number }
    | { __typename: 'UnavailableError', message: string }
   };

export type MemoriesQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  search: string;
}>;


export type MemoriesQuery = { memories: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, kind: MemoryKind, occasion: string, advice: string | null, at: string, run: { id: string } | null }> }, memorySearch: Array<{ id: string, kind: MemoryKind, occasion: string, advice: string | null, at: string, run: { id: string } | null }> };

export type MemoryRowFragment = { id: string, kind: MemoryKind, occasion: string, advice: string | null, at: string, run: { id: string } | null };

export type MemoryDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type MemoryDeleteMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'MemoryDeletion' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type MemoriesClearMutationVariables = Exact<{ [key: string]: never; }>;


export type MemoriesClearMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'MemoryDeletion' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type MoveQueryVariables = Exact<{
  id: string | number;
}>;


export type MoveQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }>, runs: Array<{ id: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }>, story: { id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } } | null, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } }> }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type MoveDecisionsQueryVariables = Exact<{
  id: string | number;
}>;


export type MoveDecisionsQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string, decisions: Array<{ id: string, asOf: string, priceDate: string, confidence: number, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, replay: boolean, practice: boolean }, call: { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null } | null }> }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type MovesQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  symbol?: string | null | undefined;
  storyMembers?: boolean | null | undefined;
}>;


export type MovesQuery = { moves: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ revisedAt: string | null, id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, engine: Engine | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null }, drafts: Array<{ id: string }>, story: { id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } } | null, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } }> }> } };

export type MoveRowFragment = { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, engine: Engine | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null }, drafts: Array<{ id: string }> };

export type MoveDetailFragment = { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }> };

export type EvidenceFragment = { score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } };

export type MoveStoryFragment = { story: { id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } } | null, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } }> };

export type MoverFragment = { id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, volumeRatio: number | null } };

export type NewsletterQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  section?: NewsletterSection | null | undefined;
  unread?: boolean | null | undefined;
  symbol?: string | null | undefined;
  leastStrength?: EvidenceStrength | null | undefined;
  hasTakes?: boolean | null | undefined;
}>;


export type NewsletterQuery = { newsletterUnreadCount: number, newsletter: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ section: NewsletterSection, week: string, unread: boolean, summary: string, closes: Array<number>, moverCount: number, headline: { text: string, publisher: string | null, url: string | null }, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, engine: Engine | null, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean, priceZScore: number | null } }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { change: number } }>, positions: Array<{ symbol: string, account: string | null, sharesBefore: `${number}`, sharesAfter: `${number}`, traded: boolean, change: number | null, effect: { amount: `${number}`, currency: string } | null }>, coachings: Array<{ symbol: string, coaching: { warning: string | null, riskAssessment: string, advice: string, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } }>, takes: Array<{ id: string, platform: Platform, content: string, persona: { key: string, name: string, parodyOf: string | null } }> }> } };

export type NewsletterCardFragment = { section: NewsletterSection, week: string, unread: boolean, summary: string, closes: Array<number>, moverCount: number, headline: { text: string, publisher: string | null, url: string | null }, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, engine: Engine | null, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean, priceZScore: number | null } }, movers: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { change: number } }>, positions: Array<{ symbol: string, account: string | null, sharesBefore: `${number}`, sharesAfter: `${number}`, traded: boolean, change: number | null, effect: { amount: `${number}`, currency: string } | null }>, coachings: Array<{ symbol: string, coaching: { warning: string | null, riskAssessment: string, advice: string, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } }>, takes: Array<{ id: string, platform: Platform, content: string, persona: { key: string, name: string, parodyOf: string | null } }> };

export type NewsletterUnreadQueryVariables = Exact<{ [key: string]: never; }>;


export type NewsletterUnreadQuery = { newsletterUnreadCount: number };

export type NewsletterIssueQueryVariables = Exact<{
  period: NewsletterPeriod;
  format: NewsletterFormat;
  date?: string | null | undefined;
}>;


export type NewsletterIssueQuery = { newsletterIssue: { fileName: string, mediaType: string, text: string, cardCount: number } };

export type NewsletterMarkMutationVariables = Exact<{
  input: NewsletterMarkInput;
}>;


export type NewsletterMarkMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NewsletterReading' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type NewsletterMarkAllReadMutationVariables = Exact<{ [key: string]: never; }>;


export type NewsletterMarkAllReadMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NewsletterReading' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type FeedCursorQueryVariables = Exact<{ [key: string]: never; }>;


export type FeedCursorQuery = { feedCursor: string };

export type RunFeedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RunFeedSubscription = { feed: { cursor: string, runEvent:
      | { __typename: 'CoachingEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, coaching: { warning: string | null, advice: string }, run: { id: string, symbols: Array<string> } }
      | { __typename: 'DecisionEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, decision: { finalAction: Action }, run: { id: string, symbols: Array<string> } }
      | { __typename: 'DraftsEvent', note: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, drafts: Array<{ id: string }>, run: { id: string, symbols: Array<string> } }
      | { __typename: 'FactsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
      | { __typename: 'MoveEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, statistics: { change: number, priceZScore: number | null, isAnomaly: boolean }, evidence: Array<{ score: number, article: { title: string } }> }, run: { id: string, symbols: Array<string> } }
      | { __typename: 'NodeFailedEvent', message: string, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
      | { __typename: 'NodeStartedEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
      | { __typename: 'NodeWaitEvent', waitingFor: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
      | { __typename: 'ReportEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
      | { __typename: 'RunStatusEvent', reason: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } }
     | null } };

type FeedEntry_CoachingEvent_Fragment = { __typename: 'CoachingEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, coaching: { warning: string | null, advice: string }, run: { id: string, symbols: Array<string> } };

type FeedEntry_DecisionEvent_Fragment = { __typename: 'DecisionEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, decision: { finalAction: Action }, run: { id: string, symbols: Array<string> } };

type FeedEntry_DraftsEvent_Fragment = { __typename: 'DraftsEvent', note: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, drafts: Array<{ id: string }>, run: { id: string, symbols: Array<string> } };

type FeedEntry_FactsEvent_Fragment = { __typename: 'FactsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

type FeedEntry_MoveEvent_Fragment = { __typename: 'MoveEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, statistics: { change: number, priceZScore: number | null, isAnomaly: boolean }, evidence: Array<{ score: number, article: { title: string } }> }, run: { id: string, symbols: Array<string> } };

type FeedEntry_NodeFailedEvent_Fragment = { __typename: 'NodeFailedEvent', message: string, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

type FeedEntry_NodeStartedEvent_Fragment = { __typename: 'NodeStartedEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

type FeedEntry_NodeWaitEvent_Fragment = { __typename: 'NodeWaitEvent', waitingFor: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

type FeedEntry_ReportEvent_Fragment = { __typename: 'ReportEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

type FeedEntry_RunStatusEvent_Fragment = { __typename: 'RunStatusEvent', reason: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, run: { id: string, symbols: Array<string> } };

export type FeedEntryFragment =
  | FeedEntry_CoachingEvent_Fragment
  | FeedEntry_DecisionEvent_Fragment
  | FeedEntry_DraftsEvent_Fragment
  | FeedEntry_FactsEvent_Fragment
  | FeedEntry_MoveEvent_Fragment
  | FeedEntry_NodeFailedEvent_Fragment
  | FeedEntry_NodeStartedEvent_Fragment
  | FeedEntry_NodeWaitEvent_Fragment
  | FeedEntry_ReportEvent_Fragment
  | FeedEntry_RunStatusEvent_Fragment
;

export type FeedMoveFragment = { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, statistics: { change: number, priceZScore: number | null, isAnomaly: boolean }, evidence: Array<{ score: number, article: { title: string } }> };

export type NewsroomScansQueryVariables = Exact<{ [key: string]: never; }>;


export type NewsroomScansQuery = { nextScanAt: string | null, newsroom: { scheduled: boolean }, draftCounts: { pending: number }, scans: { nodes: Array<{ id: string, status: RunStatus, scheduled: boolean, date: string | null, asOf: string, symbolCount: number, scannedCount: number, runs: Array<{ id: string, status: RunStatus, symbols: Array<string>, date: string | null, steps: Array<{ note: string | null }> }>, failures: Array<{ symbol: string | null, message: string }>, moves: Array<{ id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number }, story: { id: string } | null, drafts: Array<{ id: string }> }> }> } };

export type LastScanFragment = { id: string, status: RunStatus, scheduled: boolean, date: string | null, asOf: string, symbolCount: number, scannedCount: number, runs: Array<{ id: string, status: RunStatus, symbols: Array<string>, date: string | null, steps: Array<{ note: string | null }> }>, failures: Array<{ symbol: string | null, message: string }>, moves: Array<{ id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number }, story: { id: string } | null, drafts: Array<{ id: string }> }> };

export type FindingFragment = { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number }, story: { id: string } | null, drafts: Array<{ id: string }> };

export type ScanExampleQueryVariables = Exact<{ [key: string]: never; }>;


export type ScanExampleQuery = { scanExample: { date: string, symbols: Array<string> } | null };

export type ScanStartMutationVariables = Exact<{
  input?: ScanStartInput | null | undefined;
}>;


export type ScanStartMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Scan' }
    | { __typename: 'UnavailableError', message: string }
   };

export type ScanCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type ScanCancelMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Scan' }
    | { __typename: 'UnavailableError', message: string }
   };

export type NewsroomChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type NewsroomChoicesQuery = { newsroom: { scheduled: boolean, intervalMinutes: number, leastStrength: EvidenceStrength | null, dailyMoveLimit: number, personas: Array<string> }, personas: Array<{ key: string, name: string }> };

export type ChoicesFragment = { scheduled: boolean, intervalMinutes: number, leastStrength: EvidenceStrength | null, dailyMoveLimit: number, personas: Array<string> };

export type NewsroomUpdateMutationVariables = Exact<{
  input: NewsroomUpdateInput;
}>;


export type NewsroomUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'Newsroom', scheduled: boolean, intervalMinutes: number, leastStrength: EvidenceStrength | null, dailyMoveLimit: number, personas: Array<string> }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type CoverageQueryVariables = Exact<{ [key: string]: never; }>;


export type CoverageQuery = { coverage: { limit: number, instruments: Array<{ symbol: string, name: string, simulated: boolean }> } };

export type CoverageAddMutationVariables = Exact<{
  symbols: Array<string> | string;
}>;


export type CoverageAddMutation = { result:
    | { __typename: 'CoverageAddition', added: Array<string>, refused: Array<{ symbol: string, message: string }> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type CoverageRemoveMutationVariables = Exact<{
  symbols: Array<string> | string;
}>;


export type CoverageRemoveMutation = { result:
    | { __typename: 'Coverage' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type NewsroomExplainMutationVariables = Exact<{
  input: MoveExplainInput;
}>;


export type NewsroomExplainMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type EarlierMovesQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
}>;


export type EarlierMovesQuery = { instrument: { symbol: string, anomalies: Array<{ date: string, change: number }> } | null };

export type NewsroomRunQueryVariables = Exact<{
  id: string | number;
}>;


export type NewsroomRunQuery = { run: { id: string, status: RunStatus, symbols: Array<string>, date: string | null, steps: Array<{ message: string | null }>, move: { id: string, statistics: { isAnomaly: boolean } } | null, drafts: Array<{ id: string }> } | null };

export type OrdersQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  open?: boolean | null | undefined;
  simulated?: boolean | null | undefined;
  symbol?: string | null | undefined;
}>;


export type OrdersQuery = { orders: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> } };

export type OrderCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type OrderCancelMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Order', id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type OrderFieldsFragment = { id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null };

export type PeopleQueryVariables = Exact<{ [key: string]: never; }>;


export type PeopleQuery = { users: Array<{ id: string, name: string, email: string | null, role: Role, suspended: boolean | null, createdAt: string }>, invitations: Array<{ id: string, role: Role, note: string | null, expiresAt: string }> };

export type PersonFragment = { id: string, name: string, email: string | null, role: Role, suspended: boolean | null, createdAt: string };

export type OpenInvitationFragment = { id: string, role: Role, note: string | null, expiresAt: string };

export type InvitationCreateMutationVariables = Exact<{
  input: InvitationCreateInput;
}>;


export type InvitationCreateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvitationCreation', path: string, url: string | null }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type InvitationRevokeMutationVariables = Exact<{
  input: InvitationRevokeInput;
}>;


export type InvitationRevokeMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'Invitation' }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type UserUpdateMutationVariables = Exact<{
  input: UserUpdateInput;
}>;


export type UserUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'User', id: string, name: string, email: string | null, role: Role, suspended: boolean | null, createdAt: string }
   };

export type UserRemoveMutationVariables = Exact<{
  input: UserRemoveInput;
}>;


export type UserRemoveMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'UserRemoval' }
   };

export type PersonaListQueryVariables = Exact<{ [key: string]: never; }>;


export type PersonaListQuery = { personas: Array<{ key: string, name: string, voice: string, parodyOf: string | null, builtIn: boolean, archived: boolean, riseLines: Array<string>, fallLines: Array<string> }> };

export type PersonaDetailFragment = { key: string, name: string, voice: string, parodyOf: string | null, builtIn: boolean, archived: boolean, riseLines: Array<string>, fallLines: Array<string> };

export type PreviewMovesQueryVariables = Exact<{ [key: string]: never; }>;


export type PreviewMovesQuery = { moves: { nodes: Array<{ id: string, cause: MoveCause | null, instrument: { symbol: string }, statistics: { date: string, change: number } }> } };

export type PreviewMoveFragment = { id: string, cause: MoveCause | null, instrument: { symbol: string }, statistics: { date: string, change: number } };

export type PersonaPreviewMutationVariables = Exact<{
  input: PersonaPreviewInput;
}>;


export type PersonaPreviewMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'PersonaPreview', parodyOf: string | null, engine: Engine, posts: Array<{ platform: Platform, content: string, length: number, lengthLimit: number, faults: Array<string> }> }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type PersonaCreateMutationVariables = Exact<{
  input: PersonaInput;
}>;


export type PersonaCreateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Persona', key: string, name: string, voice: string, parodyOf: string | null, builtIn: boolean, archived: boolean, riseLines: Array<string>, fallLines: Array<string> }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type PersonaUpdateMutationVariables = Exact<{
  input: PersonaUpdateInput;
}>;


export type PersonaUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Persona', key: string, name: string, voice: string, parodyOf: string | null, builtIn: boolean, archived: boolean, riseLines: Array<string>, fallLines: Array<string> }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type PersonaArchiveMutationVariables = Exact<{
  key: string;
}>;


export type PersonaArchiveMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Persona' }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type PersonaRestoreMutationVariables = Exact<{
  key: string;
}>;


export type PersonaRestoreMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Persona' }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type LikelyAccountQueryVariables = Exact<{ [key: string]: never; }>;


export type LikelyAccountQuery = { accountStatus: { broker: Broker }, orders: { nodes: Array<{ id: string, instrument: { symbol: string, name: string, simulated: boolean } }> } };

export type PortfolioStatusQueryVariables = Exact<{
  simulated: boolean;
}>;


export type PortfolioStatusQuery = { accountStatus: { broker: Broker, simulated: boolean, openedAt: string, reconciledAt: string | null, problem: string | null, drift: Array<string>, followsReset: boolean, halt: { halted: boolean, bySetting: boolean }, buysToday: { amount: `${number}`, currency: string }, maxDailyBuys: { amount: `${number}`, currency: string }, maxOrder: { amount: `${number}`, currency: string } } };

export type PortfolioQueryVariables = Exact<{
  simulated: boolean;
}>;


export type PortfolioQuery = { account: { exposure: number, equity: { amount: `${number}`, currency: string }, cash: { amount: `${number}`, currency: string }, availableCash: { amount: `${number}`, currency: string }, positions: Array<{ symbol: string, quantity: `${number}`, availableQuantity: `${number}`, priceAt: string | null, stale: boolean, pnlRatio: number | null, weight: number, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, price: { amount: `${number}`, currency: string }, cost: { amount: `${number}`, currency: string }, averageCost: { amount: `${number}`, currency: string }, value: { amount: `${number}`, currency: string }, pnl: { amount: `${number}`, currency: string } }>, equityCurve: { benchmarkSymbol: string, points: Array<{ date: string, equity: { amount: `${number}`, currency: string }, benchmark: { amount: `${number}`, currency: string } | null }> } } | null };

export type LedgerQueryVariables = Exact<{
  simulated: boolean;
  first: number;
  after?: string | null | undefined;
}>;


export type LedgerQuery = { account: { ledger: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ date: string, kind: LedgerKind, symbol: string | null, description: string, shares: `${number}`, cash: { amount: `${number}`, currency: string }, balance: { amount: `${number}`, currency: string } }> } | null } | null };

export type AccountReconcileMutationVariables = Exact<{
  simulated: boolean;
}>;


export type AccountReconcileMutation = { result:
    | { __typename: 'AccountStatus', problem: string | null, drift: Array<string> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type AccountResetMutationVariables = Exact<{
  simulated: boolean;
}>;


export type AccountResetMutation = { result:
    | { __typename: 'AccountStatus' }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type OrdersHaltMutationVariables = Exact<{
  halted: boolean;
}>;


export type OrdersHaltMutation = { ordersHalt: { halted: boolean, bySetting: boolean } };

export type AccountStateFragment = { broker: Broker, simulated: boolean, openedAt: string, reconciledAt: string | null, problem: string | null, drift: Array<string>, followsReset: boolean, halt: { halted: boolean, bySetting: boolean }, buysToday: { amount: `${number}`, currency: string }, maxDailyBuys: { amount: `${number}`, currency: string }, maxOrder: { amount: `${number}`, currency: string } };

export type HoldingsFragment = { exposure: number, equity: { amount: `${number}`, currency: string }, cash: { amount: `${number}`, currency: string }, availableCash: { amount: `${number}`, currency: string }, positions: Array<{ symbol: string, quantity: `${number}`, availableQuantity: `${number}`, priceAt: string | null, stale: boolean, pnlRatio: number | null, weight: number, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, price: { amount: `${number}`, currency: string }, cost: { amount: `${number}`, currency: string }, averageCost: { amount: `${number}`, currency: string }, value: { amount: `${number}`, currency: string }, pnl: { amount: `${number}`, currency: string } }>, equityCurve: { benchmarkSymbol: string, points: Array<{ date: string, equity: { amount: `${number}`, currency: string }, benchmark: { amount: `${number}`, currency: string } | null }> } };

export type CurvePointFragment = { date: string, equity: { amount: `${number}`, currency: string }, benchmark: { amount: `${number}`, currency: string } | null };

export type PositionRowFragment = { symbol: string, quantity: `${number}`, availableQuantity: `${number}`, priceAt: string | null, stale: boolean, pnlRatio: number | null, weight: number, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, price: { amount: `${number}`, currency: string }, cost: { amount: `${number}`, currency: string }, averageCost: { amount: `${number}`, currency: string }, value: { amount: `${number}`, currency: string }, pnl: { amount: `${number}`, currency: string } };

export type LedgerRowFragment = { date: string, kind: LedgerKind, symbol: string | null, description: string, shares: `${number}`, cash: { amount: `${number}`, currency: string }, balance: { amount: `${number}`, currency: string } };

export type ClockAdvanceMutationVariables = Exact<{
  by?: ClockStep | null | undefined;
  to?: string | null | undefined;
}>;


export type ClockAdvanceMutation = { result:
    | { __typename: 'Desk', now: string }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ReviewQueryVariables = Exact<{
  id: string | number;
}>;


export type ReviewQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, orderOffer: { side: Side | null, quantity: `${number}` | null, note: string | null, notional: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null }, orders: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }>, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type ReviewedFragment = { asOf: string, id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, orderOffer: { side: Side | null, quantity: `${number}` | null, note: string | null, notional: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null }, orders: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }>, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> };

export type RunsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  search?: string | null | undefined;
  kind?: RunKind | null | undefined;
  status?: RunStatus | null | undefined;
  action?: Action | null | undefined;
  depth?: Depth | null | undefined;
  engine?: Engine | null | undefined;
  sort?: RunSort | null | undefined;
  direction?: SortDirection | null | undefined;
}>;


export type RunsQuery = { runs: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, kind: RunKind, status: RunStatus, symbols: Array<string>, date: string | null, depth: Depth | null, outlook: Outlook | null, asOf: string, createdAt: string, engine: Engine, practice: boolean, replay: boolean, simulated: boolean, fresh: boolean, personas: Array<string> | null, usage: { modelCalls: number, reusedReplies: number, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, failures: Array<{ symbol: string | null, message: string }>, decisions: Array<{ id: string, managerAction: Action, finalAction: Action, instrument: { symbol: string, simulated: boolean }, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }>, call: { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null } | null }>, move: { id: string, cause: MoveCause | null, newsCovered: boolean | null, statistics: { change: number, isAnomaly: boolean } } | null }> } };

export type HistoryDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type HistoryDeleteMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'RunDeletion' }
    | { __typename: 'UnavailableError', message: string }
   };

export type RunRowFragment = { id: string, kind: RunKind, status: RunStatus, symbols: Array<string>, date: string | null, depth: Depth | null, outlook: Outlook | null, asOf: string, createdAt: string, engine: Engine, practice: boolean, replay: boolean, simulated: boolean, fresh: boolean, personas: Array<string> | null, usage: { modelCalls: number, reusedReplies: number, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, failures: Array<{ symbol: string | null, message: string }>, decisions: Array<{ id: string, managerAction: Action, finalAction: Action, instrument: { symbol: string, simulated: boolean }, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }>, call: { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null } | null }>, move: { id: string, cause: MoveCause | null, newsCovered: boolean | null, statistics: { change: number, isAnomaly: boolean } } | null };

export type RunQueryVariables = Exact<{
  id: string | number;
}>;


export type RunQuery = { run: { id: string, kind: RunKind, purpose: RunPurpose, status: RunStatus, symbols: Array<string>, date: string | null, depth: Depth | null, outlook: Outlook | null, asOf: string, createdAt: string, finishedAt: string | null, engine: Engine, practice: boolean, replay: boolean, simulated: boolean, incognito: boolean, fresh: boolean, personas: Array<string> | null, retryable: boolean, autopilotSession: { id: string } | null, retry: { id: string } | null, retryOf: { id: string } | null, steps: Array<{ node: string, symbol: string | null, stage: number, status: StepStatus, message: string | null, note: string | null, waitingFor: string | null, startedAt: string | null, finishedAt: string | null }>, failures: Array<{ symbol: string | null, message: string }>, usage: { models: Array<string>, priceBases: Array<string>, modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, byAgent: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, byRole: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, reports: Array<{ agent: string, symbol: string | null, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, replySource: ReplySource | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, ruling: { bull: { strength: number, verdict: string }, bear: { strength: number, verdict: string } } | null }>, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }>, decisions: Array<{ id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> }>, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }> } | null, coaching: { riskAssessment: string, advice: string, warning: string | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } | null, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }> } | null };

export type RunDetailFragment = { id: string, kind: RunKind, purpose: RunPurpose, status: RunStatus, symbols: Array<string>, date: string | null, depth: Depth | null, outlook: Outlook | null, asOf: string, createdAt: string, finishedAt: string | null, engine: Engine, practice: boolean, replay: boolean, simulated: boolean, incognito: boolean, fresh: boolean, personas: Array<string> | null, retryable: boolean, autopilotSession: { id: string } | null, retry: { id: string } | null, retryOf: { id: string } | null, steps: Array<{ node: string, symbol: string | null, stage: number, status: StepStatus, message: string | null, note: string | null, waitingFor: string | null, startedAt: string | null, finishedAt: string | null }>, failures: Array<{ symbol: string | null, message: string }>, usage: { models: Array<string>, priceBases: Array<string>, modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, byAgent: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, byRole: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, reports: Array<{ agent: string, symbol: string | null, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, replySource: ReplySource | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, ruling: { bull: { strength: number, verdict: string }, bear: { strength: number, verdict: string } } | null }>, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }>, decisions: Array<{ id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> }>, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }> } | null, coaching: { riskAssessment: string, advice: string, warning: string | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } | null, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }> };

export type StepFragment = { node: string, symbol: string | null, stage: number, status: StepStatus, message: string | null, note: string | null, waitingFor: string | null, startedAt: string | null, finishedAt: string | null };

export type RunEventsSubscriptionVariables = Exact<{
  runId: string | number;
  after?: number | null | undefined;
}>;


export type RunEventsSubscription = { runEvents:
    | { __typename: 'CoachingEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, coaching: { riskAssessment: string, advice: string, warning: string | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } }
    | { __typename: 'DecisionEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, decision: { id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> } }
    | { __typename: 'DraftsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }> }
    | { __typename: 'FactsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }> }
    | { __typename: 'MoveEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }> } }
    | { __typename: 'NodeFailedEvent', message: string, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string }
    | { __typename: 'NodeStartedEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string }
    | { __typename: 'NodeWaitEvent', waitingFor: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string }
    | { __typename: 'ReportEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }>, report: { agent: string, symbol: string | null, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, replySource: ReplySource | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, ruling: { bull: { strength: number, verdict: string }, bear: { strength: number, verdict: string } } | null } }
    | { __typename: 'RunStatusEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string }
   };

type Progress_CoachingEvent_Fragment = { __typename: 'CoachingEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, coaching: { riskAssessment: string, advice: string, warning: string | null, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> } };

type Progress_DecisionEvent_Fragment = { __typename: 'DecisionEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, decision: { id: string, managerAction: Action, finalAction: Action, confidence: number, suggestedSize: number | null, finalSize: number | null, thesis: string, priceDate: string, instrument: { sector: string | null, benchmarkSymbol: string | null, symbol: string, name: string, simulated: boolean }, call: { id: string, windowDays: number } | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, run: { id: string, incognito: boolean }, price: { amount: `${number}`, currency: string }, stop: { amount: `${number}`, currency: string } | null, target: { amount: `${number}`, currency: string } | null, forecast: { passedOver: Array<string>, expectedReturn: number, noiseBand: number, tradingDays: number, method: string } | null, changeConditions: Array<{ kind: ConditionKind, comparison: Comparison | null, level: `${number}` | null, date: string | null, text: string }>, riskFlags: Array<{ rule: RiskRule, effect: RiskEffect, message: string }> } };

type Progress_DraftsEvent_Fragment = { __typename: 'DraftsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, drafts: Array<{ id: string, platform: Platform, status: DraftStatus, content: string, revision: number, createdAt: string, length: number, lengthLimit: number, engine: Engine, score: number, scoreReason: string, staleReason: string | null, composerUrl: string | null, postedRevision: number | null, postedUrl: string | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, obstacles: Array<{ kind: DraftObstacleKind, message: string, start: number | null, end: number | null, text: string | null, replacement: string | null, nearestFact: { label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, source: string } | null }>, persona: { key: string, name: string, parodyOf: string | null }, move: { id: string } }> };

type Progress_FactsEvent_Fragment = { __typename: 'FactsEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }> };

type Progress_MoveEvent_Fragment = { __typename: 'MoveEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, move: { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, explanation: string | null, summary: string, revisedAt: string | null, engine: Engine | null, earningsDate: string | null, newsCovered: boolean | null, newsSource: string | null, source: string, fetchedAt: string, stale: boolean, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, instrument: { symbol: string, name: string, simulated: boolean }, close: { amount: `${number}`, currency: string }, statistics: { date: string, change: number, isAnomaly: boolean, unfinished: boolean, gapSince: string | null, volatilityScore: number | null, detector: Detector, abnormalReturn: number | null, abnormalScore: number | null, benchmarkChange: number | null, benchmarkSymbol: string | null, beta: number | null, priceZScore: number | null, volumeRatio: number | null }, evidence: Array<{ score: number, temporalScore: number, relevanceScore: number, magnitudeScore: number, article: { title: string, url: string | null, publisher: string | null, source: string | null, publishedAt: string | null, dateOnly: boolean } }> } };

type Progress_NodeFailedEvent_Fragment = { __typename: 'NodeFailedEvent', message: string, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string };

type Progress_NodeStartedEvent_Fragment = { __typename: 'NodeStartedEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string };

type Progress_NodeWaitEvent_Fragment = { __typename: 'NodeWaitEvent', waitingFor: string | null, sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string };

type Progress_ReportEvent_Fragment = { __typename: 'ReportEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string, facts: Array<{ key: string, symbol: string, topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean }>, report: { agent: string, symbol: string | null, status: ReportStatus, stance: Stance | null, confidence: number | null, summary: string, points: Array<string>, replySource: ReplySource | null, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }>, ruling: { bull: { strength: number, verdict: string }, bear: { strength: number, verdict: string } } | null } };

type Progress_RunStatusEvent_Fragment = { __typename: 'RunStatusEvent', sequence: number, type: RunEventType, node: string | null, symbol: string | null, at: string };

export type ProgressFragment =
  | Progress_CoachingEvent_Fragment
  | Progress_DecisionEvent_Fragment
  | Progress_DraftsEvent_Fragment
  | Progress_FactsEvent_Fragment
  | Progress_MoveEvent_Fragment
  | Progress_NodeFailedEvent_Fragment
  | Progress_NodeStartedEvent_Fragment
  | Progress_NodeWaitEvent_Fragment
  | Progress_ReportEvent_Fragment
  | Progress_RunStatusEvent_Fragment
;

export type RunTextSubscriptionVariables = Exact<{
  runId: string | number;
}>;


export type RunTextSubscription = { runText: { node: string, symbol: string | null, text: string } };

export type RunCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type RunCancelMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type RunRetryMutationVariables = Exact<{
  id: string | number;
}>;


export type RunRetryMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type RunDropMutationVariables = Exact<{
  id: string | number;
}>;


export type RunDropMutation = { runDelete:
    | { __typename: 'InvalidInputError' }
    | { __typename: 'NotFoundError' }
    | { __typename: 'RefusedError' }
    | { __typename: 'RunDeletion' }
    | { __typename: 'UnavailableError' }
   };

export type SettingsPageQueryVariables = Exact<{ [key: string]: never; }>;


export type SettingsPageQuery = { settings: { canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> }, serviceChecks: Array<{ key: string, label: string, settings: Array<string>, beside: string, modelSetting: string | null, spends: string | null }> };

export type ModelSetupQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelSetupQuery = { settings: { canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> }, serviceChecks: Array<{ key: string, label: string, settings: Array<string>, beside: string, modelSetting: string | null, spends: string | null }>, modelPresets: Array<{ key: string, name: string, about: string, baseUrl: string, keyUrl: string | null, model: string | null, limits: { name: string, about: string, forModelsWith: string } | null }> };

export type SettingsUpdateMutationVariables = Exact<{
  changes: Array<SettingChangeInput> | SettingChangeInput;
}>;


export type SettingsUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidSettingsError', message: string, problems: Array<{ name: string, message: string }> }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Settings', canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> }
    | { __typename: 'UnavailableError', message: string }
   };

export type SettingsResetMutationVariables = Exact<{ [key: string]: never; }>;


export type SettingsResetMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'InvalidSettingsError', message: string, problems: Array<{ name: string, message: string }> }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Settings', canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> }
    | { __typename: 'UnavailableError', message: string }
   };

export type ServiceTestMutationVariables = Exact<{
  input: ServiceTestInput;
}>;


export type ServiceTestMutation = { result:
    | { __typename: 'CheckFinding', outcome: CheckOutcome, fault: boolean, message: string, setting: string | null, suggestions: Array<string> }
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ModelListMutationVariables = Exact<{
  input: ModelListInput;
}>;


export type ModelListMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'ModelList', models: Array<string>, finding: { outcome: CheckOutcome, fault: boolean, message: string, setting: string | null, suggestions: Array<string> } }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

type SettingsOrRefusal_InvalidInputError_Fragment = { __typename: 'InvalidInputError', message: string };

type SettingsOrRefusal_InvalidSettingsError_Fragment = { __typename: 'InvalidSettingsError', message: string, problems: Array<{ name: string, message: string }> };

type SettingsOrRefusal_NotFoundError_Fragment = { __typename: 'NotFoundError', message: string };

type SettingsOrRefusal_RefusedError_Fragment = { __typename: 'RefusedError', message: string };

type SettingsOrRefusal_Settings_Fragment = { __typename: 'Settings', canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> };

type SettingsOrRefusal_UnavailableError_Fragment = { __typename: 'UnavailableError', message: string };

export type SettingsOrRefusalFragment =
  | SettingsOrRefusal_InvalidInputError_Fragment
  | SettingsOrRefusal_InvalidSettingsError_Fragment
  | SettingsOrRefusal_NotFoundError_Fragment
  | SettingsOrRefusal_RefusedError_Fragment
  | SettingsOrRefusal_Settings_Fragment
  | SettingsOrRefusal_UnavailableError_Fragment
;

export type AllSettingsFragment = { canChange: boolean, secretStore: SecretStore, secretStoreNote: string, groups: Array<{ key: string, label: string, about: string, settings: Array<{ name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null }> }> };

export type SettingSpecFragment = { name: string, label: string, about: string, role: string | null, input: SettingInputKind, choices: Array<string>, value: string | null, isSet: boolean, source: SettingSource, overridden: boolean, defaultValue: string | null, environmentValue: string | null, setInEnvironment: boolean, editable: boolean, fixedBecause: string | null, problem: string | null };

export type TestableFragment = { key: string, label: string, settings: Array<string>, beside: string, modelSetting: string | null, spends: string | null };

export type TestFindingFragment = { outcome: CheckOutcome, fault: boolean, message: string, setting: string | null, suggestions: Array<string> };

export type ProviderFragment = { key: string, name: string, about: string, baseUrl: string, keyUrl: string | null, model: string | null, limits: { name: string, about: string, forModelsWith: string } | null };

export type SourcesQueryVariables = Exact<{ [key: string]: never; }>;


export type SourcesQuery = { sources: Array<{ key: string, name: string, serves: Array<DataNeed>, state: SourceState, keySetting: string | null, keyUrl: string | null, lastAnswerAt: string | null, restsUntil: string | null, lastError: { message: string, at: string } | null, rests: Array<{ topic: string, reason: string, until: string }>, quotas: Array<{ limit: number, period: QuotaPeriod, remaining: number, resetsAt: string | null }> }>, sourceOrders: Array<{ need: DataNeed, sourceKeys: Array<string> }> };

export type SourceStatusFragment = { key: string, name: string, serves: Array<DataNeed>, state: SourceState, keySetting: string | null, keyUrl: string | null, lastAnswerAt: string | null, restsUntil: string | null, lastError: { message: string, at: string } | null, rests: Array<{ topic: string, reason: string, until: string }>, quotas: Array<{ limit: number, period: QuotaPeriod, remaining: number, resetsAt: string | null }> };

export type AnalysisStartMutationVariables = Exact<{
  input: AnalysisStartInput;
}>;


export type AnalysisStartMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type MoveExplainMutationVariables = Exact<{
  input: MoveExplainInput;
}>;


export type MoveExplainMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type MoveExampleQueryVariables = Exact<{
  simulated: boolean;
}>;


export type MoveExampleQuery = { moveExample: { date: string, instrument: { symbol: string } } | null };

export type PersonasQueryVariables = Exact<{ [key: string]: never; }>;


export type PersonasQuery = { newsroom: { personas: Array<string> }, personas: Array<{ key: string, name: string }> };

export type UnusualDaysQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
}>;


export type UnusualDaysQuery = { instrument: { symbol: string, name: string, simulated: boolean, anomalies: Array<{ date: string, change: number, volumeRatio: number | null }> } | null };

export type AnalysisEstimateQueryVariables = Exact<{
  depth: Depth;
  symbolCount: number;
}>;


export type AnalysisEstimateQuery = { estimate: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } };

export type MoveEstimateQueryVariables = Exact<{
  personas?: Array<string> | string | null | undefined;
}>;


export type MoveEstimateQuery = { estimate: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } };

export type SymbolQuoteQueryVariables = Exact<{
  symbol: string;
}>;


export type SymbolQuoteQuery = { instrument: { currency: string | null, sector: string | null, tradable: boolean, symbol: string, name: string, simulated: boolean, quote: { at: string, change: number | null, source: string, stale: boolean, price: { amount: `${number}`, currency: string } } | null } | null };

export type TradedFragment = { currency: string | null, sector: string | null, tradable: boolean, symbol: string, name: string, simulated: boolean, quote: { at: string, change: number | null, source: string, stale: boolean, price: { amount: `${number}`, currency: string } } | null };

export type SymbolChartQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
}>;


export type SymbolChartQuery = { instrument: { symbol: string, prices: { source: string, fetchedAt: string, stale: boolean, bars: Array<{ date: string, open: number, high: number, low: number, close: number, volume: number | null }> }, anomalies: Array<{ date: string, change: number }> } | null };

export type SymbolMarksQueryVariables = Exact<{
  symbol: string;
  simulated: boolean;
}>;


export type SymbolMarksQuery = { trades: { totalCount: number, nodes: Array<{ id: string, side: Side, quantity: `${number}`, tradeDate: string, price: { amount: `${number}`, currency: string } }> }, decisions: { nodes: Array<{ id: string, priceDate: string, finalAction: Action, riskFlags: Array<{ rule: RiskRule }> }> }, orders: { nodes: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> } };

export type SymbolDecisionsQueryVariables = Exact<{
  symbol: string;
  first: number;
}>;


export type SymbolDecisionsQuery = { decisions: { totalCount: number, nodes: Array<{ id: string, asOf: string, priceDate: string, confidence: number, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, replay: boolean, practice: boolean }, call: { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null } | null }> } };

export type SymbolDecisionFragment = { id: string, asOf: string, priceDate: string, confidence: number, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null, engine: Engine, replay: boolean, practice: boolean }, call: { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null } | null };

export type SymbolMovesQueryVariables = Exact<{
  symbol: string;
  first: number;
}>;


export type SymbolMovesQuery = { moves: { totalCount: number, nodes: Array<{ id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, statistics: { date: string, change: number } }> } };

export type SymbolMoveFragment = { id: string, cause: MoveCause | null, strength: EvidenceStrength | null, newsCovered: boolean | null, statistics: { date: string, change: number } };

export type SymbolPositionQueryVariables = Exact<{
  simulated: boolean;
}>;


export type SymbolPositionQuery = { account: { positions: Array<{ symbol: string, quantity: `${number}`, availableQuantity: `${number}`, priceAt: string | null, stale: boolean, pnlRatio: number | null, weight: number, alerts: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }>, price: { amount: `${number}`, currency: string }, cost: { amount: `${number}`, currency: string }, averageCost: { amount: `${number}`, currency: string }, value: { amount: `${number}`, currency: string }, pnl: { amount: `${number}`, currency: string } }> } | null };

export type DecisionWatchQueryVariables = Exact<{
  id: string | number;
}>;


export type DecisionWatchQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, asOf: string, managerAction: Action, finalAction: Action, watch: { open: boolean, until: string | null, closeReason: ThesisCloseReason | null, replaced: boolean, pricedAt: string | null, problem: string | null, triggers: Array<{ kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null, date: string | null, status: ThesisTriggerStatus, alert: { id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } } | null }> } | null, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type WatchFragment = { open: boolean, until: string | null, closeReason: ThesisCloseReason | null, replaced: boolean, pricedAt: string | null, problem: string | null, triggers: Array<{ kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null, date: string | null, status: ThesisTriggerStatus, alert: { id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } } | null }> };

export type TriggerFragment = { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null, date: string | null, status: ThesisTriggerStatus, alert: { id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } } | null };

export type ThesisAlertsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type ThesisAlertsQuery = { thesisAlerts: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }> } };

export type NewAlertCountQueryVariables = Exact<{ [key: string]: never; }>;


export type NewAlertCountQuery = { thesisAlerts: { totalCount: number } };

export type TicketAccountQueryVariables = Exact<{
  simulated: boolean;
}>;


export type TicketAccountQuery = { account: { availableCash: { amount: `${number}`, currency: string }, positions: Array<{ symbol: string, quantity: `${number}`, availableQuantity: `${number}`, pnl: { amount: `${number}`, currency: string } }> } | null };

export type HoldingFragment = { symbol: string, quantity: `${number}`, availableQuantity: `${number}`, pnl: { amount: `${number}`, currency: string } };

export type PlacedOrderQueryVariables = Exact<{
  id: string | number;
}>;


export type PlacedOrderQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type StagingPriceQueryVariables = Exact<{
  symbol: string;
}>;


export type StagingPriceQuery = { desk: { now: string }, instrument: { symbol: string, quote: { price: { amount: `${number}`, currency: string } } | null } | null };

export type StagingBarsQueryVariables = Exact<{
  symbol: string;
  from: string;
  to: string;
}>;


export type StagingBarsQuery = { instrument: { symbol: string, prices: { bars: Array<{ date: string, high: number }> } } | null };

export type StageTradeMutationVariables = Exact<{
  input: TradeAddInput;
}>;


export type StageTradeMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Trade', id: string, emotionalTag: EmotionalTag | null }
    | { __typename: 'UnavailableError', message: string }
   };

export type TodayQueryVariables = Exact<{
  first: number;
  since: string;
}>;


export type TodayQuery = { runs: { nodes: Array<{ id: string }> }, pastOrders: { nodes: Array<{ id: string }> }, tradedSymbols: Array<{ symbol: string }>, thesisAlerts: { totalCount: number, nodes: Array<{ id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } }> }, orders: { totalCount: number, nodes: Array<{ id: string, side: Side, type: OrderType, timeInForce: TimeInForce, status: OrderStatus, open: boolean, reason: string | null, placedAt: string, quantity: `${number}` | null, filledQuantity: `${number}`, instrument: { symbol: string, name: string, simulated: boolean }, notional: { amount: `${number}`, currency: string } | null, limitPrice: { amount: `${number}`, currency: string } | null, stopPrice: { amount: `${number}`, currency: string } | null, averagePrice: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string }, filledValue: { amount: `${number}`, currency: string }, protectiveStopPrice: { amount: `${number}`, currency: string } | null, autopilotSession: { id: string } | null, protects: { id: string } | null, decision: { id: string, run: { id: string } } | null }> }, calls: { totalCount: number, nodes: Array<{ id: string, record: RecordKind, symbol: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, provedRight: boolean | null, provenance: { engine: Engine, models: Array<string>, depth: Depth }, decision: { id: string, run: { id: string } } | null, pending: { reason: string } | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, cutShortGrade: { realizedReturn: number, alpha: number | null } | null }> } };

export type HeldMovesQueryVariables = Exact<{
  first: number;
  from: string;
}>;


export type HeldMovesQuery = { newsletter: { totalCount: number, nodes: Array<{ moverCount: number, move: { id: string, cause: MoveCause | null, newsCovered: boolean | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number } }, positions: Array<{ symbol: string, account: string | null, effect: { amount: `${number}`, currency: string } | null }> }> } };

export type HeldMoveFragment = { moverCount: number, move: { id: string, cause: MoveCause | null, newsCovered: boolean | null, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number } }, positions: Array<{ symbol: string, account: string | null, effect: { amount: `${number}`, currency: string } | null }> };

export type HeldAnomaliesQueryVariables = Exact<{
  days: number;
}>;


export type HeldAnomaliesQuery = { heldAnomalies: { uncheckedSymbols: Array<string>, anomalies: Array<{ onRecord: boolean, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number } }> } };

export type HeldAnomalyFragment = { onRecord: boolean, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number } };

export type TrackRecordQueryVariables = Exact<{
  record: RecordKind;
}>;


export type TrackRecordQuery = { trackRecord: { record: RecordKind, pending: number, ungradable: number, preparing: { done: number, total: number } | null, statistics: { verdict: RecordVerdict, answer: string, callsNeeded: number, graded: number, cutShort: number, withoutBenchmark: number, finalHoldShare: number | null, overall: { independentTrades: number, independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } | null, slices: Array<{ dimension: RecordDimension, name: string, scorecard: { independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } }>, gate: { rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } } | null, gateRules: Array<{ rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } }>, forecasts: Array<{ outlook: Outlook, calls: number, error: { value: number, interval: { low: number, high: number } | null }, noChangeError: { value: number, interval: { low: number, high: number } | null }, lead: { value: number, lean: Lean, interval: { low: number, high: number } | null } }> } } };

export type RecordSizesQueryVariables = Exact<{ [key: string]: never; }>;


export type RecordSizesQuery = { REAL: { totalCount: number }, REPLAY: { totalCount: number }, PRACTICE: { totalCount: number }, SIMULATED: { totalCount: number } };

export type RecordCallsQueryVariables = Exact<{
  record: RecordKind;
  symbol?: string | null | undefined;
  action?: Action | null | undefined;
  graded?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type RecordCallsQuery = { calls: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, record: RecordKind, symbol: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, provedRight: boolean | null, provenance: { engine: Engine, models: Array<string>, depth: Depth }, decision: { id: string, run: { id: string } } | null, pending: { reason: string } | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, cutShortGrade: { realizedReturn: number, alpha: number | null } | null }> } };

export type RecordCallFragment = { id: string, record: RecordKind, symbol: string, asOf: string, managerAction: Action, finalAction: Action, confidence: number, provedRight: boolean | null, provenance: { engine: Engine, models: Array<string>, depth: Depth }, decision: { id: string, run: { id: string } } | null, pending: { reason: string } | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, cutShortGrade: { realizedReturn: number, alpha: number | null } | null };

export type MonthlyUsageQueryVariables = Exact<{ [key: string]: never; }>;


export type MonthlyUsageQuery = { monthlyUsage: Array<{ month: string, usage: { models: Array<string>, priceBases: Array<string>, modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, byAgent: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, byRole: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }> };

export type UsageByUserQueryVariables = Exact<{ [key: string]: never; }>;


export type UsageByUserQuery = { usageByUser: Array<{ user: { id: string, name: string }, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }> };

export type ModelCallsQueryVariables = Exact<{
  id: string | number;
}>;


export type ModelCallsQuery = { run: { id: string, usage: { models: Array<string>, priceBases: Array<string>, modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, byAgent: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, byRole: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null }, transcript: Array<{ agent: string, node: string, symbol: string | null, role: string, model: string, at: string, source: ReplySource, usable: boolean, systemPrompt: string, userPrompt: string, reply: string, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null }> } | null };

export type ExchangeFragment = { agent: string, node: string, symbol: string | null, role: string, model: string, at: string, source: ReplySource, usable: boolean, systemPrompt: string, userPrompt: string, reply: string, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null };

export type UsageDetailFragment = { models: Array<string>, priceBases: Array<string>, modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, byAgent: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, byRole: Array<{ name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } }>, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null };

export type ShareFragment = { name: string, usage: { modelCalls: number, reusedReplies: number, inputTokens: number | null, outputTokens: number | null, cost: { amount: `${number}`, currency: string } | null, costFloor: { amount: `${number}`, currency: string } | null } };

export type WatchlistQueryVariables = Exact<{ [key: string]: never; }>;


export type WatchlistQuery = { watchlist: { instruments: Array<{ symbol: string, name: string, simulated: boolean, quote: { at: string, change: number | null, source: string, stale: boolean, price: { amount: `${number}`, currency: string } } | null }> } };

export type WatchedFragment = { symbol: string, name: string, simulated: boolean, quote: { at: string, change: number | null, source: string, stale: boolean, price: { amount: `${number}`, currency: string } } | null };

export type WatchlistAddMutationVariables = Exact<{
  symbol: string;
}>;


export type WatchlistAddMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'Watchlist' }
   };

export type WatchlistRemoveMutationVariables = Exact<{
  symbol: string;
}>;


export type WatchlistRemoveMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'Watchlist' }
   };

type WatchlistChange_InvalidInputError_Fragment = { __typename: 'InvalidInputError', message: string };

type WatchlistChange_NotFoundError_Fragment = { __typename: 'NotFoundError', message: string };

type WatchlistChange_RefusedError_Fragment = { __typename: 'RefusedError', message: string };

type WatchlistChange_UnavailableError_Fragment = { __typename: 'UnavailableError', message: string };

type WatchlistChange_Watchlist_Fragment = { __typename: 'Watchlist' };

export type WatchlistChangeFragment =
  | WatchlistChange_InvalidInputError_Fragment
  | WatchlistChange_NotFoundError_Fragment
  | WatchlistChange_RefusedError_Fragment
  | WatchlistChange_UnavailableError_Fragment
  | WatchlistChange_Watchlist_Fragment
;

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<{ id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } }> };

export type WebhookCardFragment = { id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } };

export type WebhookLogQueryVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
  status?: WebhookDeliveryStatus | null | undefined;
}>;


export type WebhookLogQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string, deliveries: { totalCount: number, pageInfo: { endCursor: string | null, hasNextPage: boolean }, nodes: Array<{ id: string, type: string, text: string, payload: string, status: WebhookDeliveryStatus, attemptCount: number, attemptedAt: string | null, durationMs: number | null, responseStatus: number | null, problem: string | null, nextAttemptAt: string | null, createdAt: string }> } }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type WebhookDeliveryRowFragment = { id: string, type: string, text: string, payload: string, status: WebhookDeliveryStatus, attemptCount: number, attemptedAt: string | null, durationMs: number | null, responseStatus: number | null, problem: string | null, nextAttemptAt: string | null, createdAt: string };

export type WebhookCreateMutationVariables = Exact<{
  input: WebhookCreateInput;
}>;


export type WebhookCreateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'WebhookSecret', secret: string, webhook: { id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } } }
   };

export type WebhookSecretRotateMutationVariables = Exact<{
  input: WebhookSecretRotateInput;
}>;


export type WebhookSecretRotateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'WebhookSecret', secret: string, webhook: { id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } } }
   };

export type WebhookUpdateMutationVariables = Exact<{
  input: WebhookUpdateInput;
}>;


export type WebhookUpdateMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'Webhook', id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } }
   };

export type WebhookPauseMutationVariables = Exact<{
  input: WebhookPauseInput;
}>;


export type WebhookPauseMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'Webhook', id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } }
   };

export type WebhookResumeMutationVariables = Exact<{
  input: WebhookResumeInput;
}>;


export type WebhookResumeMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'Webhook', id: string, name: string, origin: string, format: WebhookFormat, topics: Array<FeedTopic>, symbols: Array<string>, status: WebhookStatus, disabledReason: string | null, failingSince: string | null, previousSecretExpiresAt: string | null, waiting: { totalCount: number } }
   };

export type WebhookDeleteMutationVariables = Exact<{
  input: WebhookDeleteInput;
}>;


export type WebhookDeleteMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'WebhookDeletion', webhookId: string }
   };

export type WebhookTestMutationVariables = Exact<{
  input: WebhookTestInput;
}>;


export type WebhookTestMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'WebhookDelivery', id: string, type: string, text: string, payload: string, status: WebhookDeliveryStatus, attemptCount: number, attemptedAt: string | null, durationMs: number | null, responseStatus: number | null, problem: string | null, nextAttemptAt: string | null, createdAt: string }
   };

export type WebhookRedeliverMutationVariables = Exact<{
  input: WebhookRedeliverInput;
}>;


export type WebhookRedeliverMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
    | { __typename: 'WebhookDelivery', id: string, type: string, text: string, payload: string, status: WebhookDeliveryStatus, attemptCount: number, attemptedAt: string | null, durationMs: number | null, responseStatus: number | null, problem: string | null, nextAttemptAt: string | null, createdAt: string }
   };

export type GradeMarkFragment = { id: string, managerAction: Action, finalAction: Action, provedRight: boolean | null, grade: { realizedReturn: number, alpha: number | null, benchmark: string | null } | null, pending: { kind: PendingKind, reason: string } | null };

export type MoveHeadingFragment = { id: string, instrument: { symbol: string, name: string, simulated: boolean }, statistics: { date: string, change: number, gapSince: string | null, unfinished: boolean } };

export type OrderPreviewQueryVariables = Exact<{
  input: OrderPreviewInput;
}>;


export type OrderPreviewQuery = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'OrderPreview', marketOpen: boolean, quantity: `${number}` | null, priceAt: string | null, priceSource: string | null, price: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string } | null, exchangeRate: { currency: string, usd: `${number}`, date: string, source: string } | null, refusals: Array<{ rule: OrderRule, message: string }>, warnings: Array<{ id: string, message: string, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }> }>, before: { exposure: number, positionQuantity: `${number}`, positionWeight: number, cash: { amount: `${number}`, currency: string }, positionValue: { amount: `${number}`, currency: string } } | null, after: { exposure: number, positionQuantity: `${number}`, positionWeight: number, cash: { amount: `${number}`, currency: string }, positionValue: { amount: `${number}`, currency: string } } | null }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type PreviewFragment = { marketOpen: boolean, quantity: `${number}` | null, priceAt: string | null, priceSource: string | null, price: { amount: `${number}`, currency: string } | null, value: { amount: `${number}`, currency: string } | null, exchangeRate: { currency: string, usd: `${number}`, date: string, source: string } | null, refusals: Array<{ rule: OrderRule, message: string }>, warnings: Array<{ id: string, message: string, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }> }>, before: { exposure: number, positionQuantity: `${number}`, positionWeight: number, cash: { amount: `${number}`, currency: string }, positionValue: { amount: `${number}`, currency: string } } | null, after: { exposure: number, positionQuantity: `${number}`, positionWeight: number, cash: { amount: `${number}`, currency: string }, positionValue: { amount: `${number}`, currency: string } } | null };

export type WarningFragment = { id: string, message: string, trades: Array<{ id: string, symbol: string | null, isin: string | null, tradeDate: string }> };

export type CitedTradeFragment = { id: string, symbol: string | null, isin: string | null, tradeDate: string };

export type OrderWarningHeedMutationVariables = Exact<{
  id: string | number;
}>;


export type OrderWarningHeedMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'OrderWarning', id: string, outcome: OrderWarningOutcome }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type EffectFragment = { exposure: number, positionQuantity: `${number}`, positionWeight: number, cash: { amount: `${number}`, currency: string }, positionValue: { amount: `${number}`, currency: string } };

export type OrderPlaceMutationVariables = Exact<{
  input: OrderPlaceInput;
}>;


export type OrderPlaceMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type DestinationQueryVariables = Exact<{
  simulated: boolean;
}>;


export type DestinationQuery = { accountStatus: { broker: Broker, halt: { halted: boolean } } };

export type LastPriceFragment = { at: string, change: number | null, source: string, stale: boolean, price: { amount: `${number}`, currency: string } };

export type SightingFragment = { id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } };

export type WatchedDecisionFragment = { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } };

export type AlertRowFragment = { id: string, value: `${number}` | null, level: `${number}` | null, reading: ThesisReading, date: string, metAt: string, source: string | null, dismissed: boolean, decision: { id: string, asOf: string, managerAction: Action, finalAction: Action, riskFlags: Array<{ rule: RiskRule }>, instrument: { symbol: string, name: string, simulated: boolean }, price: { amount: `${number}`, currency: string }, run: { id: string, depth: Depth | null, outlook: Outlook | null } }, trigger: { kind: ThesisTriggerKind, text: string | null, comparison: Comparison | null, level: `${number}` | null } };

export type DecisionConditionsQueryVariables = Exact<{
  id: string | number;
}>;


export type DecisionConditionsQuery = { node:
    | { __typename: 'AutopilotSession', id: string }
    | { __typename: 'Backtest', id: string }
    | { __typename: 'BacktestDecision', id: string }
    | { __typename: 'Call', id: string }
    | { __typename: 'ChatMessage', id: string }
    | { __typename: 'Decision', id: string, changeConditions: Array<{ text: string }>, figures: Array<{ field: string, start: number, end: number, text: string, fact: { topic: FactTopic, label: string, unit: FactUnit, value: `${number}` | null, currency: string | null, text: string | null, url: string | null, source: string, asOf: string, undated: boolean, stale: boolean } | null }> }
    | { __typename: 'Draft', id: string }
    | { __typename: 'Memory', id: string }
    | { __typename: 'Move', id: string }
    | { __typename: 'Order', id: string }
    | { __typename: 'OrderWarning', id: string }
    | { __typename: 'RoundTrip', id: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'Scan', id: string }
    | { __typename: 'ThesisAlert', id: string }
    | { __typename: 'Trade', id: string }
    | { __typename: 'TradeImport', id: string }
    | { __typename: 'User', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'WebhookDelivery', id: string }
   | null };

export type DecideAgainMutationVariables = Exact<{
  input: AnalysisStartInput;
}>;


export type DecideAgainMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'Run', id: string }
    | { __typename: 'UnavailableError', message: string }
   };

export type ThesisAlertsDismissMutationVariables = Exact<{
  ids?: Array<string | number> | string | number | null | undefined;
}>;


export type ThesisAlertsDismissMutation = { result:
    | { __typename: 'InvalidInputError', message: string }
    | { __typename: 'NotFoundError', message: string }
    | { __typename: 'RefusedError', message: string }
    | { __typename: 'ThesisAlertDismissal' }
    | { __typename: 'UnavailableError', message: string }
   };

export type RecordMeanFragment = { value: number, interval: { low: number, high: number } | null };

export type RecordGainFragment = { value: number, lean: Lean, interval: { low: number, high: number } | null };

export type RecordFiguresFragment = { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null };

export type RecordScorecardFragment = { independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> };

export type RecordGateFragment = { rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } };

export type RecordEvidenceFragment = { verdict: RecordVerdict, answer: string, callsNeeded: number, graded: number, cutShort: number, withoutBenchmark: number, finalHoldShare: number | null, overall: { independentTrades: number, independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } | null, slices: Array<{ dimension: RecordDimension, name: string, scorecard: { independentCalls: number, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, comparisons: Array<{ baseline: CallBaseline, figures: { calls: number, hits: number, holdShare: number, hitRate: { value: number, interval: { low: number, high: number } | null }, meanAlpha: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brier: { value: number, interval: { low: number, high: number } | null } | null }, hitRateLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, alphaLead: { value: number, lean: Lean, interval: { low: number, high: number } | null }, brierLead: { value: number, lean: Lean, interval: { low: number, high: number } | null } | null }>, calibration: Array<{ from: number, to: number, calls: number, confidence: number, hitRate: { value: number, interval: { low: number, high: number } | null } }> } }>, gate: { rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } } | null, gateRules: Array<{ rule: RiskRule | null, overrides: number, saved: number, cost: number, effect: { value: number, lean: Lean, interval: { low: number, high: number } | null } }>, forecasts: Array<{ outlook: Outlook, calls: number, error: { value: number, interval: { low: number, high: number } | null }, noChangeError: { value: number, interval: { low: number, high: number } | null }, lead: { value: number, lean: Lean, interval: { low: number, high: number } | null } }> };

export const AmountFragmentDoc = gql`
    fragment Amount on Money {
  amount
  currency
}
    `;
export const FeedFillFragmentDoc = gql`
    fragment FeedFill on Trade {
  id
  side
  symbol
  quantity
  price {
    ...Amount
  }
  order {
    instrument {
      simulated
    }
  }
}
    ${AmountFragmentDoc}`;
export const PageFragmentDoc = gql`
    fragment Page on PageInfo {
  endCursor
  hasNextPage
}
    `;
export const RunOrRefusalFragmentDoc = gql`
    fragment RunOrRefusal on RunResult {
  __typename
  ... on Run {
    id
  }
  ... on Error {
    message
  }
}
    `;
export const CandleFragmentDoc = gql`
    fragment Candle on Bar {
  date
  open
  high
  low
  close
  volume
}
    `;
export const KeyRowFragmentDoc = gql`
    fragment KeyRow on ApiKey {
  id
  name
  prefix
  scopes
  status
  expiresAt
  lastUsedAt
}
    `;
export const SessionRowFragmentDoc = gql`
    fragment SessionRow on AutopilotSession {
  id
  status
  stage
  dryRun
  scheduled
  simulated
  overdue
  asOf
  finishedAt
  summary
  reason
}
    `;
export const SessionCandidateFragmentDoc = gql`
    fragment SessionCandidate on AutopilotCandidate {
  symbol
  origin
  rank
  stopped
  outcome
  skipReason
  message
  side
  quantity
  notional {
    ...Amount
  }
  decision {
    id
    managerAction
    finalAction
    confidence
    riskFlags {
      rule
    }
    run {
      id
    }
  }
}
    ${AmountFragmentDoc}`;
export const ListingFragmentDoc = gql`
    fragment Listing on Instrument {
  symbol
  name
  simulated
}
    `;
export const OrderFieldsFragmentDoc = gql`
    fragment OrderFields on Order {
  id
  side
  type
  timeInForce
  status
  open
  reason
  placedAt
  quantity
  filledQuantity
  instrument {
    ...Listing
  }
  notional {
    ...Amount
  }
  limitPrice {
    ...Amount
  }
  stopPrice {
    ...Amount
  }
  averagePrice {
    ...Amount
  }
  value {
    ...Amount
  }
  filledValue {
    ...Amount
  }
  protectiveStopPrice {
    ...Amount
  }
  autopilotSession {
    id
  }
  protects {
    id
  }
  decision {
    id
    run {
      id
    }
  }
}
    ${ListingFragmentDoc}
${AmountFragmentDoc}`;
export const SessionDetailFragmentDoc = gql`
    fragment SessionDetail on AutopilotSession {
  ...SessionRow
  deadline
  errors
  equity {
    ...Amount
  }
  run {
    id
  }
  candidates {
    ...SessionCandidate
  }
  orders {
    ...OrderFields
  }
}
    ${SessionRowFragmentDoc}
${AmountFragmentDoc}
${SessionCandidateFragmentDoc}
${OrderFieldsFragmentDoc}`;
export const AutopilotStateFragmentDoc = gql`
    fragment AutopilotState on Autopilot {
  mode
  simulated
  depth
  outlook
  intervalMinutes
  candidateCount
  cooldownHours
  minConfidence
  maxDrawdown
  marketOpen
  nextSessionAt
  pause {
    reason
    message
    at
  }
  activeSession {
    id
  }
}
    `;
export const AutopilotOrRefusalFragmentDoc = gql`
    fragment AutopilotOrRefusal on AutopilotResult {
  __typename
  ...AutopilotState
  ... on Error {
    message
  }
}
    ${AutopilotStateFragmentDoc}`;
export const BacktestLineFragmentDoc = gql`
    fragment BacktestLine on BacktestPerformance {
  strategy
  equity {
    ...Amount
  }
  totalReturn
  annualReturn
  maxDrawdown
  sharpeRatio
  turnover
  invested
  commissions {
    ...Amount
  }
  curve {
    date
    equity {
      amount
    }
  }
}
    ${AmountFragmentDoc}`;
export const BacktestRowFragmentDoc = gql`
    fragment BacktestRow on Backtest {
  id
  status
  symbols
  simulated
  benchmark
  from
  to
  step
  engine
  plannedCount
  doneCount
  createdAt
}
    `;
export const TallyFragmentDoc = gql`
    fragment Tally on Usage {
  modelCalls
  reusedReplies
  inputTokens
  outputTokens
  cost {
    ...Amount
  }
  costFloor {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const BacktestStateFragmentDoc = gql`
    fragment BacktestState on Backtest {
  ...BacktestRow
  failure
  resumable
  depth
  outlook
  news
  commission
  slippage
  reached
  failedCount
  finishedAt
  usage {
    ...Tally
  }
  warnings {
    kind
    message
  }
}
    ${BacktestRowFragmentDoc}
${TallyFragmentDoc}`;
export const BacktestCallFragmentDoc = gql`
    fragment BacktestCall on BacktestDecision {
  id
  symbol
  date
  failure
  price {
    ...Amount
  }
  managerAction
  finalAction
  confidence
  finalSize
  unfilled
  pending
  fill {
    date
    quantity
    price {
      ...Amount
    }
    commission {
      ...Amount
    }
  }
  grade {
    entryDate
    exitDate
    realizedReturn
    alpha
    benchmark
  }
}
    ${AmountFragmentDoc}`;
export const FigureFragmentDoc = gql`
    fragment Figure on Figure {
  field
  start
  end
  text
  fact {
    topic
    label
    unit
    value
    currency
    text
    url
    source
    asOf
    undated
    stale
  }
}
    `;
export const FactFragmentDoc = gql`
    fragment Fact on Fact {
  key
  symbol
  topic
  label
  unit
  value
  currency
  text
  url
  source
  asOf
  undated
  stale
}
    `;
export const BacktestReasonsFragmentDoc = gql`
    fragment BacktestReasons on BacktestReasoning {
  thesis
  figures {
    ...Figure
  }
  stop {
    ...Amount
  }
  target {
    ...Amount
  }
  riskFlags {
    effect
    message
  }
  reports {
    agent
    status
    stance
    confidence
    summary
    points
    figures {
      ...Figure
    }
  }
  facts {
    ...Fact
  }
}
    ${FigureFragmentDoc}
${AmountFragmentDoc}
${FactFragmentDoc}`;
export const ExchangeFragmentDoc = gql`
    fragment Exchange on ModelCall {
  agent
  node
  symbol
  role
  model
  at
  source
  usable
  systemPrompt
  userPrompt
  reply
  inputTokens
  outputTokens
  cost {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const BacktestInspectionFragmentDoc = gql`
    fragment BacktestInspection on BacktestDecision {
  ...BacktestCall
  asOf
  backtest {
    id
    engine
    simulated
  }
  forecast {
    expectedReturn
    actualReturn
  }
  details {
    origin
    notice
    reasoning {
      ...BacktestReasons
    }
  }
  transcript {
    ...Exchange
  }
}
    ${BacktestCallFragmentDoc}
${BacktestReasonsFragmentDoc}
${ExchangeFragmentDoc}`;
export const ComparedCallFragmentDoc = gql`
    fragment ComparedCall on Decision {
  id
  asOf
  managerAction
  finalAction
  riskFlags {
    rule
  }
  confidence
  suggestedSize
  finalSize
  instrument {
    symbol
  }
  run {
    id
    depth
    outlook
    engine
    incognito
  }
}
    `;
export const ComparedViewFragmentDoc = gql`
    fragment ComparedView on AgentReport {
  status
  stance
  confidence
}
    `;
export const ComparedFactFragmentDoc = gql`
    fragment ComparedFact on Fact {
  topic
  label
  unit
  value
  currency
  text
  url
  source
  asOf
  stale
}
    `;
export const ChangesFragmentDoc = gql`
    fragment Changes on DecisionChanges {
  splitRatio
  priceChange
  verdict
  reports {
    agent
    before {
      ...ComparedView
    }
    after {
      ...ComparedView
    }
  }
  facts {
    key
    label
    before {
      ...ComparedFact
    }
    after {
      ...ComparedFact
    }
  }
  newHeadlines {
    key
    label
    text
    url
  }
}
    ${ComparedViewFragmentDoc}
${ComparedFactFragmentDoc}`;
export const CitedTradeFragmentDoc = gql`
    fragment CitedTrade on Trade {
  id
  symbol
  isin
  tradeDate
}
    `;
export const ChatLineFragmentDoc = gql`
    fragment ChatLine on ChatMessage {
  id
  author
  engine
  text
  figures {
    ...Figure
  }
  trades {
    ...CitedTrade
  }
  memories {
    id
    occasion
    at
  }
  memoryProblem
}
    ${FigureFragmentDoc}
${CitedTradeFragmentDoc}`;
export const RankedCompanyFragmentDoc = gql`
    fragment RankedCompany on DiscoveryCandidate {
  rank
  symbol
  name
  score
  parts {
    kind
    value
    points
    maxPoints
  }
  threeMonthReturn
  sixMonthReturn
  volatility
  revenueGrowth
  marketValue {
    ...Amount
  }
  annualRevenue {
    ...Amount
  }
  dailyTradedValue {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const RankingFragmentDoc = gql`
    fragment Ranking on Discovery {
  market
  outlook
  threeMonthWeight
  sixMonthWeight
  source
  asOf
  stale
  notices
  uncheckedFilters {
    filter
    symbols
  }
  candidates {
    ...RankedCompany
  }
  omissions {
    symbol
    name
    reason
    detail
  }
}
    ${RankedCompanyFragmentDoc}`;
export const ObstacleFragmentDoc = gql`
    fragment Obstacle on DraftObstacle {
  kind
  message
  start
  end
  text
  replacement
  nearestFact {
    label
    unit
    value
    currency
    source
  }
}
    `;
export const PostFragmentDoc = gql`
    fragment Post on Draft {
  id
  platform
  status
  content
  revision
  createdAt
  length
  lengthLimit
  engine
  score
  scoreReason
  staleReason
  composerUrl
  postedRevision
  postedUrl
  figures {
    ...Figure
  }
  obstacles {
    ...Obstacle
  }
  persona {
    key
    name
    parodyOf
  }
  move {
    id
  }
}
    ${FigureFragmentDoc}
${ObstacleFragmentDoc}`;
export const BatchOutcomesFragmentDoc = gql`
    fragment BatchOutcomes on DraftBatch {
  outcomes {
    refusal
    draft {
      ...Post
    }
  }
}
    ${PostFragmentDoc}`;
export const DeedFragmentDoc = gql`
    fragment Deed on DraftAction {
  kind
  revision
  note
  createdAt
  actor {
    id
    name
  }
}
    `;
export const MoveHeadingFragmentDoc = gql`
    fragment MoveHeading on Move {
  id
  instrument {
    ...Listing
  }
  statistics {
    date
    change
    gapSince
    unfinished
  }
}
    ${ListingFragmentDoc}`;
export const VouchedFactFragmentDoc = gql`
    fragment VouchedFact on AddedFact {
  id
  text
  source
  url
  createdAt
  withdrawnAt
  author {
    id
    name
  }
}
    `;
export const DraftedMoveFragmentDoc = gql`
    fragment DraftedMove on Move {
  ...MoveHeading
  cause
  strength
  newsCovered
  explanation
  summary
  revisedAt
  close {
    ...Amount
  }
  statistics {
    volumeRatio
    benchmarkSymbol
    benchmarkChange
  }
  movers {
    ...MoveHeading
  }
  evidence {
    score
    article {
      title
      url
      publisher
    }
  }
  addedFacts {
    ...VouchedFact
  }
}
    ${MoveHeadingFragmentDoc}
${AmountFragmentDoc}
${VouchedFactFragmentDoc}`;
export const ListedPostFragmentDoc = gql`
    fragment ListedPost on Draft {
  ...Post
  move {
    ...DraftedMove
  }
}
    ${PostFragmentDoc}
${DraftedMoveFragmentDoc}`;
export const GradeFiguresFragmentDoc = gql`
    fragment GradeFigures on Grade {
  tradingDays
  entryDate
  exitDate
  realizedReturn
  alpha
  benchmark
}
    `;
export const CallOutcomeFragmentDoc = gql`
    fragment CallOutcome on Call {
  id
  record
  managerAction
  provedRight
  rulesAction
  momentumAction
  reflection
  pending {
    kind
    reason
  }
  cutShortGrade {
    ...GradeFigures
  }
  horizonGrade {
    ...GradeFigures
  }
  forecastCheck {
    expectedReturn
    actualReturn
    error
    noChangeError
  }
}
    ${GradeFiguresFragmentDoc}`;
export const HabitCardFragmentDoc = gql`
    fragment HabitCard on Habit {
  kind
  verdict
  finding
  definition
  rate
  baseRate
  sampleSize
  coverage
  cost {
    ...Amount
  }
  trades(first: 20) {
    totalCount
    nodes {
      id
      symbol
      isin
      side
      short
      tradeDate
      tagReason
      pnl {
        ...Amount
      }
    }
  }
}
    ${AmountFragmentDoc}`;
export const MeasureRowFragmentDoc = gql`
    fragment MeasureRow on BehaviorMeasure {
  kind
  definition
  value
  unit
  tag
  sampleSize
  coverage
  amounts {
    ...Amount
  }
  cost {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const DayResultFragmentDoc = gql`
    fragment DayResult on DayResults {
  date
  count
  pnl {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const TraderBehaviorFragmentDoc = gql`
    fragment TraderBehavior on Behavior {
  tradeCount
  closedCount
  winRate
  realizedPnl {
    ...Amount
  }
  habits {
    ...HabitCard
  }
  measures {
    ...MeasureRow
  }
  resultsByTag {
    tag
    count
    winRate
    pnl {
      ...Amount
    }
  }
  resultsByHour {
    hour
    count
    winRate
    pnl {
      ...Amount
    }
  }
  resultsByWeekday {
    weekday
    count
    winRate
    pnl {
      ...Amount
    }
  }
  resultsByDay {
    ...DayResult
  }
}
    ${AmountFragmentDoc}
${HabitCardFragmentDoc}
${MeasureRowFragmentDoc}
${DayResultFragmentDoc}`;
export const TraderRulesFragmentDoc = gql`
    fragment TraderRules on Preferences {
  timeZone
  timeZoneChosen
  coolOffMinutes
}
    `;
export const ImportRowFragmentDoc = gql`
    fragment ImportRow on TradeImport {
  id
  fileName
  createdAt
  broker
  accounts
  added
  duplicates
  inherited
  skippedCount
}
    `;
export const ImportSkipFragmentDoc = gql`
    fragment ImportSkip on SkippedRow {
  line
  reason
}
    `;
export const ImportReportFragmentDoc = gql`
    fragment ImportReport on TradeImport {
  ...ImportRow
  timeZone
  skipped {
    ...ImportSkip
  }
}
    ${ImportRowFragmentDoc}
${ImportSkipFragmentDoc}`;
export const ImportPreviewFragmentDoc = gql`
    fragment ImportPreview on TradeImportPreview {
  question {
    about
    message
  }
  broker
  accounts
  timeZone
  added
  duplicates
  skippedCount
  skipped {
    ...ImportSkip
  }
  firstTrades {
    line
    symbol
    isin
    side
    short
    quantity
    tradeDate
    executedAt
    price {
      ...Amount
    }
    fee {
      ...Amount
    }
  }
  sheets
  headers
  sampleRows
  columns {
    role
    column
  }
}
    ${ImportSkipFragmentDoc}
${AmountFragmentDoc}`;
export const SightingFragmentDoc = gql`
    fragment Sighting on ThesisAlert {
  id
  value
  level
  reading
  date
  metAt
  source
  dismissed
  trigger {
    kind
    text
    comparison
    level
  }
}
    `;
export const WatchedDecisionFragmentDoc = gql`
    fragment WatchedDecision on Decision {
  id
  asOf
  managerAction
  finalAction
  riskFlags {
    rule
  }
  instrument {
    ...Listing
  }
  price {
    ...Amount
  }
  run {
    id
    depth
    outlook
  }
}
    ${ListingFragmentDoc}
${AmountFragmentDoc}`;
export const AlertRowFragmentDoc = gql`
    fragment AlertRow on ThesisAlert {
  ...Sighting
  decision {
    ...WatchedDecision
  }
}
    ${SightingFragmentDoc}
${WatchedDecisionFragmentDoc}`;
export const HoldingRowFragmentDoc = gql`
    fragment HoldingRow on Holding {
  account
  symbol
  isin
  name
  quantity
  openedOn
  priceDate
  alerts {
    ...AlertRow
  }
  cost {
    ...Amount
  }
  price {
    ...Amount
  }
  value {
    ...Amount
  }
  pnl {
    ...Amount
  }
  roundTrip {
    id
    opening {
      id
    }
  }
}
    ${AlertRowFragmentDoc}
${AmountFragmentDoc}`;
export const TradeTermsFragmentDoc = gql`
    fragment TradeTerms on Trade {
  id
  symbol
  isin
  name
  account
  side
  short
  quantity
  unmatchedQuantity
  tradeDate
  executedAt
  emotionalTag
  price {
    ...Amount
  }
  fee {
    ...Amount
  }
  pnl {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const TradeRowFragmentDoc = gql`
    fragment TradeRow on Trade {
  ...TradeTerms
  note
  decision {
    id
    run {
      id
    }
  }
}
    ${TradeTermsFragmentDoc}`;
export const RoundTripRowFragmentDoc = gql`
    fragment RoundTripRow on RoundTrip {
  id
  direction
  openQuantity
  pnlRatio
  emotionalTags
  pnl {
    ...Amount
  }
  opening {
    id
    symbol
    isin
    name
    account
    tradeDate
    executedAt
  }
  closing {
    id
    tradeDate
    executedAt
  }
  trades(first: 0) {
    totalCount
  }
}
    ${AmountFragmentDoc}`;
export const TradeDetailFragmentDoc = gql`
    fragment TradeDetail on Trade {
  ...TradeRow
  source
  tagReason
  tagCorrected
  newsContext
  entryPrice {
    ...Amount
  }
  order {
    id
    type
    placedAt
    instrument {
      ...Listing
    }
  }
  roundTrip {
    ...RoundTripRow
    steps: trades(first: 100) {
      nodes {
        ...TradeTerms
      }
    }
  }
}
    ${TradeRowFragmentDoc}
${AmountFragmentDoc}
${ListingFragmentDoc}
${RoundTripRowFragmentDoc}
${TradeTermsFragmentDoc}`;
export const MemoryRowFragmentDoc = gql`
    fragment MemoryRow on Memory {
  id
  kind
  occasion
  advice
  at
  run {
    id
  }
}
    `;
export const MoveRowFragmentDoc = gql`
    fragment MoveRow on Move {
  id
  cause
  strength
  newsCovered
  engine
  instrument {
    ...Listing
  }
  statistics {
    date
    change
    volumeRatio
  }
  drafts {
    id
  }
}
    ${ListingFragmentDoc}`;
export const MoverFragmentDoc = gql`
    fragment Mover on Move {
  id
  instrument {
    ...Listing
  }
  statistics {
    date
    change
    volumeRatio
  }
}
    ${ListingFragmentDoc}`;
export const MoveStoryFragmentDoc = gql`
    fragment MoveStory on Move {
  story {
    ...Mover
  }
  movers {
    ...Mover
  }
}
    ${MoverFragmentDoc}`;
export const NewsletterCardFragmentDoc = gql`
    fragment NewsletterCard on NewsletterEntry {
  section
  week
  unread
  summary
  closes
  moverCount
  headline {
    text
    publisher
    url
  }
  move {
    id
    cause
    strength
    newsCovered
    engine
    stale
    figures {
      ...Figure
    }
    instrument {
      ...Listing
    }
    statistics {
      date
      change
      gapSince
      unfinished
      priceZScore
    }
  }
  movers {
    id
    instrument {
      ...Listing
    }
    statistics {
      change
    }
  }
  positions {
    symbol
    account
    sharesBefore
    sharesAfter
    traded
    change
    effect {
      ...Amount
    }
  }
  coachings {
    symbol
    coaching {
      warning
      riskAssessment
      advice
      figures {
        ...Figure
      }
    }
  }
  takes {
    id
    platform
    content
    persona {
      key
      name
      parodyOf
    }
  }
}
    ${FigureFragmentDoc}
${ListingFragmentDoc}
${AmountFragmentDoc}`;
export const FeedMoveFragmentDoc = gql`
    fragment FeedMove on Move {
  id
  cause
  strength
  newsCovered
  statistics {
    change
    priceZScore
    isAnomaly
  }
  evidence {
    article {
      title
    }
    score
  }
}
    `;
export const FeedEntryFragmentDoc = gql`
    fragment FeedEntry on RunEvent {
  __typename
  sequence
  type
  node
  symbol
  at
  run {
    id
    symbols
  }
  ... on RunStatusEvent {
    reason
  }
  ... on NodeFailedEvent {
    message
  }
  ... on NodeWaitEvent {
    waitingFor
  }
  ... on MoveEvent {
    move {
      ...FeedMove
    }
  }
  ... on CoachingEvent {
    coaching {
      warning
      advice
    }
  }
  ... on DraftsEvent {
    note
    drafts {
      id
    }
  }
  ... on DecisionEvent {
    decision {
      finalAction
    }
  }
}
    ${FeedMoveFragmentDoc}`;
export const FindingFragmentDoc = gql`
    fragment Finding on Move {
  id
  cause
  strength
  newsCovered
  instrument {
    ...Listing
  }
  statistics {
    date
    change
  }
  story {
    id
  }
  drafts {
    id
  }
}
    ${ListingFragmentDoc}`;
export const LastScanFragmentDoc = gql`
    fragment LastScan on Scan {
  id
  status
  scheduled
  date
  asOf
  symbolCount
  scannedCount
  runs {
    id
    status
    symbols
    date
    steps {
      note
    }
  }
  failures {
    symbol
    message
  }
  moves {
    ...Finding
  }
}
    ${FindingFragmentDoc}`;
export const ChoicesFragmentDoc = gql`
    fragment Choices on Newsroom {
  scheduled
  intervalMinutes
  leastStrength
  dailyMoveLimit
  personas
}
    `;
export const PersonFragmentDoc = gql`
    fragment Person on User {
  id
  name
  email
  role
  suspended
  createdAt
}
    `;
export const OpenInvitationFragmentDoc = gql`
    fragment OpenInvitation on Invitation {
  id
  role
  note
  expiresAt
}
    `;
export const PersonaDetailFragmentDoc = gql`
    fragment PersonaDetail on Persona {
  key
  name
  voice
  parodyOf
  builtIn
  archived
  riseLines
  fallLines
}
    `;
export const PreviewMoveFragmentDoc = gql`
    fragment PreviewMove on Move {
  id
  cause
  instrument {
    symbol
  }
  statistics {
    date
    change
  }
}
    `;
export const AccountStateFragmentDoc = gql`
    fragment AccountState on AccountStatus {
  broker
  simulated
  openedAt
  reconciledAt
  problem
  drift
  followsReset
  halt {
    halted
    bySetting
  }
  buysToday {
    ...Amount
  }
  maxDailyBuys {
    ...Amount
  }
  maxOrder {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const PositionRowFragmentDoc = gql`
    fragment PositionRow on Position {
  symbol
  quantity
  availableQuantity
  priceAt
  stale
  pnlRatio
  weight
  alerts {
    ...AlertRow
  }
  price {
    ...Amount
  }
  cost {
    ...Amount
  }
  averageCost {
    ...Amount
  }
  value {
    ...Amount
  }
  pnl {
    ...Amount
  }
}
    ${AlertRowFragmentDoc}
${AmountFragmentDoc}`;
export const CurvePointFragmentDoc = gql`
    fragment CurvePoint on EquityPoint {
  date
  equity {
    ...Amount
  }
  benchmark {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const HoldingsFragmentDoc = gql`
    fragment Holdings on Account {
  exposure
  equity {
    ...Amount
  }
  cash {
    ...Amount
  }
  availableCash {
    ...Amount
  }
  positions {
    ...PositionRow
  }
  equityCurve {
    benchmarkSymbol
    points {
      ...CurvePoint
    }
  }
}
    ${AmountFragmentDoc}
${PositionRowFragmentDoc}
${CurvePointFragmentDoc}`;
export const LedgerRowFragmentDoc = gql`
    fragment LedgerRow on LedgerLine {
  date
  kind
  symbol
  description
  shares
  cash {
    ...Amount
  }
  balance {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const ForecastFragmentDoc = gql`
    fragment Forecast on Forecast {
  expectedReturn
  noiseBand
  tradingDays
  method
}
    `;
export const VerdictFragmentDoc = gql`
    fragment Verdict on Decision {
  id
  instrument {
    ...Listing
    sector
    benchmarkSymbol
  }
  managerAction
  finalAction
  confidence
  suggestedSize
  finalSize
  thesis
  call {
    id
    windowDays
  }
  figures {
    ...Figure
  }
  run {
    id
    incognito
  }
  priceDate
  price {
    ...Amount
  }
  stop {
    ...Amount
  }
  target {
    ...Amount
  }
  forecast {
    ...Forecast
    passedOver
  }
  changeConditions {
    kind
    comparison
    level
    date
    text
  }
  riskFlags {
    rule
    effect
    message
  }
}
    ${ListingFragmentDoc}
${FigureFragmentDoc}
${AmountFragmentDoc}
${ForecastFragmentDoc}`;
export const OfferFragmentDoc = gql`
    fragment Offer on OrderOffer {
  side
  quantity
  note
  notional {
    ...Amount
  }
  stopPrice {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const ReviewedFragmentDoc = gql`
    fragment Reviewed on Decision {
  ...Verdict
  asOf
  orderOffer {
    ...Offer
  }
  orders {
    ...OrderFields
  }
}
    ${VerdictFragmentDoc}
${OfferFragmentDoc}
${OrderFieldsFragmentDoc}`;
export const GradeMarkFragmentDoc = gql`
    fragment GradeMark on Call {
  id
  managerAction
  finalAction
  provedRight
  grade {
    realizedReturn
    alpha
    benchmark
  }
  pending {
    kind
    reason
  }
}
    `;
export const RunRowFragmentDoc = gql`
    fragment RunRow on Run {
  id
  kind
  status
  symbols
  date
  depth
  outlook
  asOf
  createdAt
  engine
  practice
  replay
  simulated
  fresh
  personas
  usage {
    modelCalls
    reusedReplies
    cost {
      ...Amount
    }
    costFloor {
      ...Amount
    }
  }
  failures {
    symbol
    message
  }
  decisions {
    id
    managerAction
    finalAction
    instrument {
      symbol
      simulated
    }
    riskFlags {
      rule
      effect
      message
    }
    call {
      ...GradeMark
    }
  }
  move {
    id
    cause
    newsCovered
    statistics {
      change
      isAnomaly
    }
  }
}
    ${AmountFragmentDoc}
${GradeMarkFragmentDoc}`;
export const StepFragmentDoc = gql`
    fragment Step on RunStep {
  node
  symbol
  stage
  status
  message
  note
  waitingFor
  startedAt
  finishedAt
}
    `;
export const ShareFragmentDoc = gql`
    fragment Share on UsageShare {
  name
  usage {
    ...Tally
  }
}
    ${TallyFragmentDoc}`;
export const UsageDetailFragmentDoc = gql`
    fragment UsageDetail on Usage {
  ...Tally
  models
  priceBases
  byAgent {
    ...Share
  }
  byRole {
    ...Share
  }
}
    ${TallyFragmentDoc}
${ShareFragmentDoc}`;
export const ReportFragmentDoc = gql`
    fragment Report on AgentReport {
  agent
  symbol
  status
  stance
  confidence
  summary
  points
  replySource
  figures {
    ...Figure
  }
  ruling {
    bull {
      strength
      verdict
    }
    bear {
      strength
      verdict
    }
  }
}
    ${FigureFragmentDoc}`;
export const EvidenceFragmentDoc = gql`
    fragment Evidence on Evidence {
  score
  temporalScore
  relevanceScore
  magnitudeScore
  article {
    title
    url
    publisher
    source
    publishedAt
    dateOnly
  }
}
    `;
export const MoveDetailFragmentDoc = gql`
    fragment MoveDetail on Move {
  id
  cause
  strength
  explanation
  figures {
    ...Figure
  }
  summary
  revisedAt
  engine
  earningsDate
  newsCovered
  newsSource
  source
  fetchedAt
  stale
  instrument {
    ...Listing
  }
  close {
    ...Amount
  }
  statistics {
    date
    change
    isAnomaly
    unfinished
    gapSince
    volatilityScore
    detector
    abnormalReturn
    abnormalScore
    benchmarkChange
    benchmarkSymbol
    beta
    priceZScore
    volumeRatio
  }
  evidence {
    ...Evidence
  }
}
    ${FigureFragmentDoc}
${ListingFragmentDoc}
${AmountFragmentDoc}
${EvidenceFragmentDoc}`;
export const CoachingFragmentDoc = gql`
    fragment Coaching on Coaching {
  riskAssessment
  advice
  warning
  trades {
    ...CitedTrade
  }
  figures {
    ...Figure
  }
}
    ${CitedTradeFragmentDoc}
${FigureFragmentDoc}`;
export const RunDetailFragmentDoc = gql`
    fragment RunDetail on Run {
  id
  kind
  purpose
  status
  symbols
  date
  depth
  outlook
  asOf
  createdAt
  finishedAt
  engine
  practice
  replay
  simulated
  incognito
  fresh
  personas
  retryable
  autopilotSession {
    id
  }
  retry {
    id
  }
  retryOf {
    id
  }
  steps {
    ...Step
  }
  failures {
    symbol
    message
  }
  usage {
    ...UsageDetail
  }
  reports {
    ...Report
  }
  facts {
    ...Fact
  }
  decisions {
    ...Verdict
  }
  move {
    ...MoveDetail
  }
  coaching {
    ...Coaching
  }
  drafts {
    ...Post
  }
}
    ${StepFragmentDoc}
${UsageDetailFragmentDoc}
${ReportFragmentDoc}
${FactFragmentDoc}
${VerdictFragmentDoc}
${MoveDetailFragmentDoc}
${CoachingFragmentDoc}
${PostFragmentDoc}`;
export const ProgressFragmentDoc = gql`
    fragment Progress on RunEvent {
  __typename
  sequence
  type
  node
  symbol
  at
  ... on NodeFailedEvent {
    message
  }
  ... on NodeWaitEvent {
    waitingFor
  }
  ... on FactsEvent {
    facts {
      ...Fact
    }
  }
  ... on ReportEvent {
    facts {
      ...Fact
    }
    report {
      ...Report
    }
  }
  ... on DecisionEvent {
    decision {
      ...Verdict
    }
  }
  ... on MoveEvent {
    move {
      ...MoveDetail
    }
  }
  ... on CoachingEvent {
    coaching {
      ...Coaching
    }
  }
  ... on DraftsEvent {
    drafts {
      ...Post
    }
  }
}
    ${FactFragmentDoc}
${ReportFragmentDoc}
${VerdictFragmentDoc}
${MoveDetailFragmentDoc}
${CoachingFragmentDoc}
${PostFragmentDoc}`;
export const SettingSpecFragmentDoc = gql`
    fragment SettingSpec on Setting {
  name
  label
  about
  role
  input
  choices
  value
  isSet
  source
  overridden
  defaultValue
  environmentValue
  setInEnvironment
  editable
  fixedBecause
  problem
}
    `;
export const AllSettingsFragmentDoc = gql`
    fragment AllSettings on Settings {
  canChange
  secretStore
  secretStoreNote
  groups {
    key
    label
    about
    settings {
      ...SettingSpec
    }
  }
}
    ${SettingSpecFragmentDoc}`;
export const SettingsOrRefusalFragmentDoc = gql`
    fragment SettingsOrRefusal on SettingsResult {
  __typename
  ...AllSettings
  ... on Error {
    message
  }
  ... on InvalidSettingsError {
    problems {
      name
      message
    }
  }
}
    ${AllSettingsFragmentDoc}`;
export const TestableFragmentDoc = gql`
    fragment Testable on ServiceCheck {
  key
  label
  settings
  beside
  modelSetting
  spends
}
    `;
export const TestFindingFragmentDoc = gql`
    fragment TestFinding on CheckFinding {
  outcome
  fault
  message
  setting
  suggestions
}
    `;
export const ProviderFragmentDoc = gql`
    fragment Provider on ModelPreset {
  key
  name
  about
  baseUrl
  keyUrl
  model
  limits {
    name
    about
    forModelsWith
  }
}
    `;
export const SourceStatusFragmentDoc = gql`
    fragment SourceStatus on Source {
  key
  name
  serves
  state
  keySetting
  keyUrl
  lastAnswerAt
  lastError {
    message
    at
  }
  restsUntil
  rests {
    topic
    reason
    until
  }
  quotas {
    limit
    period
    remaining
    resetsAt
  }
}
    `;
export const LastPriceFragmentDoc = gql`
    fragment LastPrice on Quote {
  at
  change
  source
  stale
  price {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const TradedFragmentDoc = gql`
    fragment Traded on Instrument {
  ...Listing
  currency
  sector
  tradable
  quote {
    ...LastPrice
  }
}
    ${ListingFragmentDoc}
${LastPriceFragmentDoc}`;
export const SymbolDecisionFragmentDoc = gql`
    fragment SymbolDecision on Decision {
  id
  asOf
  priceDate
  confidence
  managerAction
  finalAction
  riskFlags {
    rule
  }
  price {
    ...Amount
  }
  run {
    id
    depth
    outlook
    engine
    replay
    practice
  }
  call {
    ...GradeMark
  }
}
    ${AmountFragmentDoc}
${GradeMarkFragmentDoc}`;
export const SymbolMoveFragmentDoc = gql`
    fragment SymbolMove on Move {
  id
  cause
  strength
  newsCovered
  statistics {
    date
    change
  }
}
    `;
export const TriggerFragmentDoc = gql`
    fragment Trigger on ThesisTrigger {
  kind
  text
  comparison
  level
  date
  status
  alert {
    ...Sighting
  }
}
    ${SightingFragmentDoc}`;
export const WatchFragmentDoc = gql`
    fragment Watch on ThesisWatch {
  open
  until
  closeReason
  replaced
  pricedAt
  problem
  triggers {
    ...Trigger
  }
}
    ${TriggerFragmentDoc}`;
export const HoldingFragmentDoc = gql`
    fragment Holding on Position {
  symbol
  quantity
  availableQuantity
  pnl {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const HeldMoveFragmentDoc = gql`
    fragment HeldMove on NewsletterEntry {
  moverCount
  move {
    id
    cause
    newsCovered
    instrument {
      ...Listing
    }
    statistics {
      date
      change
    }
  }
  positions {
    symbol
    account
    effect {
      ...Amount
    }
  }
}
    ${ListingFragmentDoc}
${AmountFragmentDoc}`;
export const HeldAnomalyFragmentDoc = gql`
    fragment HeldAnomaly on HeldAnomaly {
  onRecord
  instrument {
    ...Listing
  }
  statistics {
    date
    change
  }
}
    ${ListingFragmentDoc}`;
export const RecordCallFragmentDoc = gql`
    fragment RecordCall on Call {
  id
  record
  symbol
  asOf
  managerAction
  finalAction
  confidence
  provedRight
  provenance {
    engine
    models
    depth
  }
  decision {
    id
    run {
      id
    }
  }
  pending {
    reason
  }
  grade {
    realizedReturn
    alpha
    benchmark
  }
  cutShortGrade {
    realizedReturn
    alpha
  }
}
    `;
export const WatchedFragmentDoc = gql`
    fragment Watched on Instrument {
  ...Listing
  quote {
    ...LastPrice
  }
}
    ${ListingFragmentDoc}
${LastPriceFragmentDoc}`;
export const WatchlistChangeFragmentDoc = gql`
    fragment WatchlistChange on WatchlistResult {
  __typename
  ... on Error {
    message
  }
}
    `;
export const WebhookCardFragmentDoc = gql`
    fragment WebhookCard on Webhook {
  id
  name
  origin
  format
  topics
  symbols
  status
  disabledReason
  failingSince
  previousSecretExpiresAt
  waiting: deliveries(first: 0, status: PENDING) {
    totalCount
  }
}
    `;
export const WebhookDeliveryRowFragmentDoc = gql`
    fragment WebhookDeliveryRow on WebhookDelivery {
  id
  type
  text
  payload
  status
  attemptCount
  attemptedAt
  durationMs
  responseStatus
  problem
  nextAttemptAt
  createdAt
}
    `;
export const WarningFragmentDoc = gql`
    fragment Warning on OrderWarning {
  id
  message
  trades {
    ...CitedTrade
  }
}
    ${CitedTradeFragmentDoc}`;
export const EffectFragmentDoc = gql`
    fragment Effect on AccountEffect {
  exposure
  positionQuantity
  positionWeight
  cash {
    ...Amount
  }
  positionValue {
    ...Amount
  }
}
    ${AmountFragmentDoc}`;
export const PreviewFragmentDoc = gql`
    fragment Preview on OrderPreview {
  marketOpen
  quantity
  priceAt
  priceSource
  price {
    ...Amount
  }
  value {
    ...Amount
  }
  exchangeRate {
    currency
    usd
    date
    source
  }
  refusals {
    rule
    message
  }
  warnings {
    ...Warning
  }
  before {
    ...Effect
  }
  after {
    ...Effect
  }
}
    ${AmountFragmentDoc}
${WarningFragmentDoc}
${EffectFragmentDoc}`;
export const RecordMeanFragmentDoc = gql`
    fragment RecordMean on CallMean {
  value
  interval {
    low
    high
  }
}
    `;
export const RecordGainFragmentDoc = gql`
    fragment RecordGain on CallGain {
  value
  lean
  interval {
    low
    high
  }
}
    `;
export const RecordFiguresFragmentDoc = gql`
    fragment RecordFigures on CallFigures {
  calls
  hits
  holdShare
  hitRate {
    ...RecordMean
  }
  meanAlpha {
    ...RecordGain
  }
  brier {
    ...RecordMean
  }
}
    ${RecordMeanFragmentDoc}
${RecordGainFragmentDoc}`;
export const RecordScorecardFragmentDoc = gql`
    fragment RecordScorecard on Scorecard {
  independentCalls
  figures {
    ...RecordFigures
  }
  comparisons {
    baseline
    figures {
      ...RecordFigures
    }
    hitRateLead {
      ...RecordGain
    }
    alphaLead {
      ...RecordGain
    }
    brierLead {
      ...RecordGain
    }
  }
  calibration {
    from
    to
    calls
    confidence
    hitRate {
      ...RecordMean
    }
  }
}
    ${RecordFiguresFragmentDoc}
${RecordGainFragmentDoc}
${RecordMeanFragmentDoc}`;
export const RecordGateFragmentDoc = gql`
    fragment RecordGate on GateEffect {
  rule
  overrides
  saved
  cost
  effect {
    ...RecordGain
  }
}
    ${RecordGainFragmentDoc}`;
export const RecordEvidenceFragmentDoc = gql`
    fragment RecordEvidence on TrackRecord {
  verdict
  answer
  callsNeeded
  graded
  cutShort
  withoutBenchmark
  finalHoldShare
  overall {
    independentTrades
    ...RecordScorecard
  }
  slices {
    dimension
    name
    scorecard {
      ...RecordScorecard
    }
  }
  gate {
    ...RecordGate
  }
  gateRules {
    ...RecordGate
  }
  forecasts {
    outlook
    calls
    error {
      ...RecordMean
    }
    noChangeError {
      ...RecordMean
    }
    lead {
      ...RecordGain
    }
  }
}
    ${RecordScorecardFragmentDoc}
${RecordGateFragmentDoc}
${RecordMeanFragmentDoc}
${RecordGainFragmentDoc}`;
export const DeskDocument = gql`
    query Desk {
  feedCursor
  viewer {
    id
    name
    email
    role
    scopes
  }
  desk {
    engine
    defaultDepth
    defaultOutlook
    depthPlans {
      depth
      analysts
      debate
      judge
      modelCalls
    }
    marketSource
    now
    practice
    models {
      role
      model
    }
  }
}
    `;

export function useDeskQuery(options?: Omit<Urql.UseQueryArgs<DeskQueryVariables>, 'query'>) {
  return Urql.useQuery<DeskQuery, DeskQueryVariables>({ query: DeskDocument, ...options });
};
export const FeedDocument = gql`
    subscription Feed($after: String) {
  feed(after: $after) {
    cursor
    topic
    trade {
      ...FeedFill
    }
  }
}
    ${FeedFillFragmentDoc}`;

export function useFeedSubscription<TData = FeedSubscription>(options?: Omit<Urql.UseSubscriptionArgs<FeedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<FeedSubscription, TData>) {
  return Urql.useSubscription<FeedSubscription, TData, FeedSubscriptionVariables>({ query: FeedDocument, ...options }, handler);
};
export const InstrumentSearchDocument = gql`
    query InstrumentSearch($query: String!, $incognito: Boolean!) {
  instrumentSearch(query: $query, incognito: $incognito) {
    symbol
    name
    exchange
    simulated
    tradable
  }
}
    `;

export function useInstrumentSearchQuery(options: Omit<Urql.UseQueryArgs<InstrumentSearchQueryVariables>, 'query'>) {
  return Urql.useQuery<InstrumentSearchQuery, InstrumentSearchQueryVariables>({ query: InstrumentSearchDocument, ...options });
};
export const PricesDocument = gql`
    query Prices($symbol: String!, $from: Date!, $to: Date!, $basis: Date!, $incognito: Boolean) {
  instrument(symbol: $symbol, incognito: $incognito) {
    symbol
    prices(from: $from, to: $to, basis: $basis) {
      source
      fetchedAt
      stale
      bars {
        ...Candle
      }
    }
  }
}
    ${CandleFragmentDoc}`;

export function usePricesQuery(options: Omit<Urql.UseQueryArgs<PricesQueryVariables>, 'query'>) {
  return Urql.useQuery<PricesQuery, PricesQueryVariables>({ query: PricesDocument, ...options });
};
export const BudgetDocument = gql`
    query Budget {
  budget {
    perRun {
      ...Amount
    }
    perDay {
      ...Amount
    }
    perUserDay {
      ...Amount
    }
    perNewsroomDay {
      ...Amount
    }
    spentToday {
      ...Amount
    }
    leftToday {
      ...Amount
    }
  }
}
    ${AmountFragmentDoc}`;

export function useBudgetQuery(options?: Omit<Urql.UseQueryArgs<BudgetQueryVariables>, 'query'>) {
  return Urql.useQuery<BudgetQuery, BudgetQueryVariables>({ query: BudgetDocument, ...options });
};
export const MemoryStatusDocument = gql`
    query MemoryStatus {
  memoryStatus {
    store
    sentTo
    problem
    waitingCount
    pendingDeletionCount
  }
}
    `;

export function useMemoryStatusQuery(options?: Omit<Urql.UseQueryArgs<MemoryStatusQueryVariables>, 'query'>) {
  return Urql.useQuery<MemoryStatusQuery, MemoryStatusQueryVariables>({ query: MemoryStatusDocument, ...options });
};
export const PaletteRunsDocument = gql`
    query PaletteRuns($first: Int!) {
  runs(first: $first) {
    nodes {
      id
      kind
      symbols
      date
      asOf
      status
    }
  }
}
    `;

export function usePaletteRunsQuery(options: Omit<Urql.UseQueryArgs<PaletteRunsQueryVariables>, 'query'>) {
  return Urql.useQuery<PaletteRunsQuery, PaletteRunsQueryVariables>({ query: PaletteRunsDocument, ...options });
};
export const DeletionPreviewDocument = gql`
    query DeletionPreview {
  dataDeletionPreview {
    canCloseAccount
    runCount
    tradeCount
    openAlpacaOrderCount
  }
}
    `;

export function useDeletionPreviewQuery(options?: Omit<Urql.UseQueryArgs<DeletionPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<DeletionPreviewQuery, DeletionPreviewQueryVariables>({ query: DeletionPreviewDocument, ...options });
};
export const ViewerUpdateDocument = gql`
    mutation ViewerUpdate($input: ViewerUpdateInput!) {
  result: viewerUpdate(input: $input) {
    __typename
    ... on User {
      id
      name
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useViewerUpdateMutation() {
  return Urql.useMutation<ViewerUpdateMutation, ViewerUpdateMutationVariables>(ViewerUpdateDocument);
};
export const PasswordChangeDocument = gql`
    mutation PasswordChange($input: PasswordChangeInput!) {
  result: passwordChange(input: $input) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function usePasswordChangeMutation() {
  return Urql.useMutation<PasswordChangeMutation, PasswordChangeMutationVariables>(PasswordChangeDocument);
};
export const UserDataDeleteDocument = gql`
    mutation UserDataDelete($input: UserDataDeleteInput!) {
  result: userDataDelete(input: $input) {
    __typename
    ... on UserDataDeletion {
      accountClosed
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useUserDataDeleteMutation() {
  return Urql.useMutation<UserDataDeleteMutation, UserDataDeleteMutationVariables>(UserDataDeleteDocument);
};
export const ApiKeysDocument = gql`
    query ApiKeys {
  apiKeys {
    ...KeyRow
  }
}
    ${KeyRowFragmentDoc}`;

export function useApiKeysQuery(options?: Omit<Urql.UseQueryArgs<ApiKeysQueryVariables>, 'query'>) {
  return Urql.useQuery<ApiKeysQuery, ApiKeysQueryVariables>({ query: ApiKeysDocument, ...options });
};
export const ApiKeyCreateDocument = gql`
    mutation ApiKeyCreate($input: ApiKeyCreateInput!) {
  result: apiKeyCreate(input: $input) {
    __typename
    ... on ApiKeyCreation {
      secret
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useApiKeyCreateMutation() {
  return Urql.useMutation<ApiKeyCreateMutation, ApiKeyCreateMutationVariables>(ApiKeyCreateDocument);
};
export const ApiKeyRevokeDocument = gql`
    mutation ApiKeyRevoke($input: ApiKeyRevokeInput!) {
  result: apiKeyRevoke(input: $input) {
    __typename
    ... on ApiKey {
      ...KeyRow
    }
    ... on Error {
      message
    }
  }
}
    ${KeyRowFragmentDoc}`;

export function useApiKeyRevokeMutation() {
  return Urql.useMutation<ApiKeyRevokeMutation, ApiKeyRevokeMutationVariables>(ApiKeyRevokeDocument);
};
export const AutopilotDocument = gql`
    query Autopilot {
  autopilot {
    ...AutopilotState
  }
}
    ${AutopilotStateFragmentDoc}`;

export function useAutopilotQuery(options?: Omit<Urql.UseQueryArgs<AutopilotQueryVariables>, 'query'>) {
  return Urql.useQuery<AutopilotQuery, AutopilotQueryVariables>({ query: AutopilotDocument, ...options });
};
export const AutopilotRecordDocument = gql`
    query AutopilotRecord($record: RecordKind!) {
  trackRecord(record: $record) {
    statistics {
      verdict
      answer
    }
  }
}
    `;

export function useAutopilotRecordQuery(options: Omit<Urql.UseQueryArgs<AutopilotRecordQueryVariables>, 'query'>) {
  return Urql.useQuery<AutopilotRecordQuery, AutopilotRecordQueryVariables>({ query: AutopilotRecordDocument, ...options });
};
export const AutopilotSessionsDocument = gql`
    query AutopilotSessions($first: Int!, $after: String, $status: [AutopilotSessionStatus!]) {
  autopilotSessions(first: $first, after: $after, status: $status) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...SessionRow
    }
  }
}
    ${PageFragmentDoc}
${SessionRowFragmentDoc}`;

export function useAutopilotSessionsQuery(options: Omit<Urql.UseQueryArgs<AutopilotSessionsQueryVariables>, 'query'>) {
  return Urql.useQuery<AutopilotSessionsQuery, AutopilotSessionsQueryVariables>({ query: AutopilotSessionsDocument, ...options });
};
export const AutopilotSessionDocument = gql`
    query AutopilotSession($id: ID!) {
  node(id: $id) {
    __typename
    id
    ...SessionDetail
  }
}
    ${SessionDetailFragmentDoc}`;

export function useAutopilotSessionQuery(options: Omit<Urql.UseQueryArgs<AutopilotSessionQueryVariables>, 'query'>) {
  return Urql.useQuery<AutopilotSessionQuery, AutopilotSessionQueryVariables>({ query: AutopilotSessionDocument, ...options });
};
export const AutopilotUpdateDocument = gql`
    mutation AutopilotUpdate($input: AutopilotUpdateInput!) {
  result: autopilotUpdate(input: $input) {
    ...AutopilotOrRefusal
  }
}
    ${AutopilotOrRefusalFragmentDoc}`;

export function useAutopilotUpdateMutation() {
  return Urql.useMutation<AutopilotUpdateMutation, AutopilotUpdateMutationVariables>(AutopilotUpdateDocument);
};
export const AutopilotResumeDocument = gql`
    mutation AutopilotResume {
  result: autopilotResume {
    ...AutopilotOrRefusal
  }
}
    ${AutopilotOrRefusalFragmentDoc}`;

export function useAutopilotResumeMutation() {
  return Urql.useMutation<AutopilotResumeMutation, AutopilotResumeMutationVariables>(AutopilotResumeDocument);
};
export const AutopilotSessionStartDocument = gql`
    mutation AutopilotSessionStart($dryRun: Boolean!) {
  result: autopilotSessionStart(input: {dryRun: $dryRun}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useAutopilotSessionStartMutation() {
  return Urql.useMutation<AutopilotSessionStartMutation, AutopilotSessionStartMutationVariables>(AutopilotSessionStartDocument);
};
export const AutopilotSessionCancelDocument = gql`
    mutation AutopilotSessionCancel($id: ID!) {
  result: autopilotSessionCancel(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useAutopilotSessionCancelMutation() {
  return Urql.useMutation<AutopilotSessionCancelMutation, AutopilotSessionCancelMutationVariables>(AutopilotSessionCancelDocument);
};
export const BacktestsDocument = gql`
    query Backtests($first: Int!, $after: String) {
  backtests(first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...BacktestRow
    }
  }
}
    ${PageFragmentDoc}
${BacktestRowFragmentDoc}`;

export function useBacktestsQuery(options: Omit<Urql.UseQueryArgs<BacktestsQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestsQuery, BacktestsQueryVariables>({ query: BacktestsDocument, ...options });
};
export const BacktestChoicesDocument = gql`
    query BacktestChoices {
  demoSymbols
}
    `;

export function useBacktestChoicesQuery(options?: Omit<Urql.UseQueryArgs<BacktestChoicesQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestChoicesQuery, BacktestChoicesQueryVariables>({ query: BacktestChoicesDocument, ...options });
};
export const BacktestEstimateDocument = gql`
    query BacktestEstimate($input: BacktestStartInput!) {
  result: backtestEstimate(input: $input) {
    __typename
    ... on BacktestEstimate {
      from
      to
      dayCount
      decisionCount
      notices
      usage {
        ...Tally
      }
      budget {
        ...Amount
      }
    }
    ... on Error {
      message
    }
  }
}
    ${TallyFragmentDoc}
${AmountFragmentDoc}`;

export function useBacktestEstimateQuery(options: Omit<Urql.UseQueryArgs<BacktestEstimateQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestEstimateQuery, BacktestEstimateQueryVariables>({ query: BacktestEstimateDocument, ...options });
};
export const BacktestDocument = gql`
    query Backtest($id: ID!) {
  backtest(id: $id) {
    ...BacktestState
  }
}
    ${BacktestStateFragmentDoc}`;

export function useBacktestQuery(options: Omit<Urql.UseQueryArgs<BacktestQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestQuery, BacktestQueryVariables>({ query: BacktestDocument, ...options });
};
export const BacktestLinesDocument = gql`
    query BacktestLines($id: ID!) {
  backtest(id: $id) {
    id
    performance {
      ...BacktestLine
    }
  }
}
    ${BacktestLineFragmentDoc}`;

export function useBacktestLinesQuery(options: Omit<Urql.UseQueryArgs<BacktestLinesQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestLinesQuery, BacktestLinesQueryVariables>({ query: BacktestLinesDocument, ...options });
};
export const BacktestRecordDocument = gql`
    query BacktestRecord($id: ID!) {
  backtest(id: $id) {
    id
    trackRecord {
      ...RecordEvidence
    }
  }
}
    ${RecordEvidenceFragmentDoc}`;

export function useBacktestRecordQuery(options: Omit<Urql.UseQueryArgs<BacktestRecordQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestRecordQuery, BacktestRecordQueryVariables>({ query: BacktestRecordDocument, ...options });
};
export const BacktestDecisionsDocument = gql`
    query BacktestDecisions($id: ID!, $first: Int!, $after: String, $symbol: String, $action: Action, $failed: Boolean) {
  backtest(id: $id) {
    id
    decisions(
      first: $first
      after: $after
      symbol: $symbol
      action: $action
      failed: $failed
    ) {
      totalCount
      pageInfo {
        ...Page
      }
      nodes {
        ...BacktestCall
      }
    }
  }
}
    ${PageFragmentDoc}
${BacktestCallFragmentDoc}`;

export function useBacktestDecisionsQuery(options: Omit<Urql.UseQueryArgs<BacktestDecisionsQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestDecisionsQuery, BacktestDecisionsQueryVariables>({ query: BacktestDecisionsDocument, ...options });
};
export const BacktestDecisionDocument = gql`
    query BacktestDecision($id: ID!) {
  backtestDecision(id: $id) {
    ...BacktestInspection
  }
}
    ${BacktestInspectionFragmentDoc}`;

export function useBacktestDecisionQuery(options: Omit<Urql.UseQueryArgs<BacktestDecisionQueryVariables>, 'query'>) {
  return Urql.useQuery<BacktestDecisionQuery, BacktestDecisionQueryVariables>({ query: BacktestDecisionDocument, ...options });
};
export const BacktestStartDocument = gql`
    mutation BacktestStart($input: BacktestStartInput!) {
  result: backtestStart(input: $input) {
    __typename
    ... on Backtest {
      id
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useBacktestStartMutation() {
  return Urql.useMutation<BacktestStartMutation, BacktestStartMutationVariables>(BacktestStartDocument);
};
export const BacktestCancelDocument = gql`
    mutation BacktestCancel($id: ID!) {
  result: backtestCancel(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useBacktestCancelMutation() {
  return Urql.useMutation<BacktestCancelMutation, BacktestCancelMutationVariables>(BacktestCancelDocument);
};
export const BacktestResumeDocument = gql`
    mutation BacktestResume($id: ID!) {
  result: backtestResume(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useBacktestResumeMutation() {
  return Urql.useMutation<BacktestResumeMutation, BacktestResumeMutationVariables>(BacktestResumeDocument);
};
export const BacktestDeleteDocument = gql`
    mutation BacktestDelete($id: ID!) {
  result: backtestDelete(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useBacktestDeleteMutation() {
  return Urql.useMutation<BacktestDeleteMutation, BacktestDeleteMutationVariables>(BacktestDeleteDocument);
};
export const WhatChangedDocument = gql`
    query WhatChanged($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      ...ComparedCall
      previous {
        ...ComparedCall
      }
      changes {
        ...Changes
      }
    }
  }
}
    ${ComparedCallFragmentDoc}
${ChangesFragmentDoc}`;

export function useWhatChangedQuery(options: Omit<Urql.UseQueryArgs<WhatChangedQueryVariables>, 'query'>) {
  return Urql.useQuery<WhatChangedQuery, WhatChangedQueryVariables>({ query: WhatChangedDocument, ...options });
};
export const ChatDocument = gql`
    query Chat($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      run {
        id
        incognito
      }
      chat(first: 100) {
        nodes {
          ...ChatLine
        }
      }
    }
  }
}
    ${ChatLineFragmentDoc}`;

export function useChatQuery(options: Omit<Urql.UseQueryArgs<ChatQueryVariables>, 'query'>) {
  return Urql.useQuery<ChatQuery, ChatQueryVariables>({ query: ChatDocument, ...options });
};
export const CoachChatDocument = gql`
    query CoachChat($first: Int!, $after: String) {
  coachChat(first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...ChatLine
    }
  }
  trades(first: 1) {
    nodes {
      id
      symbol
    }
  }
}
    ${PageFragmentDoc}
${ChatLineFragmentDoc}`;

export function useCoachChatQuery(options: Omit<Urql.UseQueryArgs<CoachChatQueryVariables>, 'query'>) {
  return Urql.useQuery<CoachChatQuery, CoachChatQueryVariables>({ query: CoachChatDocument, ...options });
};
export const CoachChatClearDocument = gql`
    mutation CoachChatClear {
  result: coachChatClear {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useCoachChatClearMutation() {
  return Urql.useMutation<CoachChatClearMutation, CoachChatClearMutationVariables>(CoachChatClearDocument);
};
export const ChatSendDocument = gql`
    mutation ChatSend($decisionId: ID, $text: String!) {
  result: chatSend(input: {decisionId: $decisionId, text: $text}) {
    __typename
    ... on ChatMessage {
      ...ChatLine
    }
    ... on Error {
      message
    }
  }
}
    ${ChatLineFragmentDoc}`;

export function useChatSendMutation() {
  return Urql.useMutation<ChatSendMutation, ChatSendMutationVariables>(ChatSendDocument);
};
export const ChatTextDocument = gql`
    subscription ChatText($decisionId: ID) {
  chatText(decisionId: $decisionId) {
    replyKey
    text
  }
}
    `;

export function useChatTextSubscription<TData = ChatTextSubscription>(options?: Omit<Urql.UseSubscriptionArgs<ChatTextSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<ChatTextSubscription, TData>) {
  return Urql.useSubscription<ChatTextSubscription, TData, ChatTextSubscriptionVariables>({ query: ChatTextDocument, ...options }, handler);
};
export const WarningHistoryDocument = gql`
    query WarningHistory($first: Int!) {
  orderWarningCounts {
    shown
    heeded
    overridden
    open
  }
  orderWarnings(first: $first) {
    nodes {
      ...Warning
      symbol
      side
      shownAt
      outcome
      order {
        id
        trades {
          id
        }
      }
    }
  }
}
    ${WarningFragmentDoc}`;

export function useWarningHistoryQuery(options: Omit<Urql.UseQueryArgs<WarningHistoryQueryVariables>, 'query'>) {
  return Urql.useQuery<WarningHistoryQuery, WarningHistoryQueryVariables>({ query: WarningHistoryDocument, ...options });
};
export const DecisionOfferDocument = gql`
    query DecisionOffer($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      orderOffer {
        ...Offer
      }
    }
  }
}
    ${OfferFragmentDoc}`;

export function useDecisionOfferQuery(options: Omit<Urql.UseQueryArgs<DecisionOfferQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionOfferQuery, DecisionOfferQueryVariables>({ query: DecisionOfferDocument, ...options });
};
export const DecisionOrdersDocument = gql`
    query DecisionOrders($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      orders {
        ...OrderFields
      }
    }
  }
}
    ${OrderFieldsFragmentDoc}`;

export function useDecisionOrdersQuery(options: Omit<Urql.UseQueryArgs<DecisionOrdersQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionOrdersQuery, DecisionOrdersQueryVariables>({ query: DecisionOrdersDocument, ...options });
};
export const DiscoveryDocument = gql`
    query Discovery($market: DiscoveryMarket!, $outlook: Outlook!) {
  desk {
    now
  }
  discovery(market: $market, outlook: $outlook) {
    ...Ranking
  }
}
    ${RankingFragmentDoc}`;

export function useDiscoveryQuery(options: Omit<Urql.UseQueryArgs<DiscoveryQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscoveryQuery, DiscoveryQueryVariables>({ query: DiscoveryDocument, ...options });
};
export const DraftApproveDocument = gql`
    mutation DraftApprove($input: DraftApproveInput!) {
  result: draftApprove(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftApproveMutation() {
  return Urql.useMutation<DraftApproveMutation, DraftApproveMutationVariables>(DraftApproveDocument);
};
export const DraftDeclineDocument = gql`
    mutation DraftDecline($input: DraftDeclineInput!) {
  result: draftDecline(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftDeclineMutation() {
  return Urql.useMutation<DraftDeclineMutation, DraftDeclineMutationVariables>(DraftDeclineDocument);
};
export const DraftReopenDocument = gql`
    mutation DraftReopen($input: DraftReopenInput!) {
  result: draftReopen(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftReopenMutation() {
  return Urql.useMutation<DraftReopenMutation, DraftReopenMutationVariables>(DraftReopenDocument);
};
export const DraftEditDocument = gql`
    mutation DraftEdit($input: DraftEditInput!) {
  result: draftEdit(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftEditMutation() {
  return Urql.useMutation<DraftEditMutation, DraftEditMutationVariables>(DraftEditDocument);
};
export const DraftRepromptDocument = gql`
    mutation DraftReprompt($input: DraftRepromptInput!) {
  result: draftReprompt(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftRepromptMutation() {
  return Urql.useMutation<DraftRepromptMutation, DraftRepromptMutationVariables>(DraftRepromptDocument);
};
export const DraftRestoreDocument = gql`
    mutation DraftRestore($input: DraftRestoreInput!) {
  result: draftRestore(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftRestoreMutation() {
  return Urql.useMutation<DraftRestoreMutation, DraftRestoreMutationVariables>(DraftRestoreDocument);
};
export const DraftMarkPostedDocument = gql`
    mutation DraftMarkPosted($input: DraftMarkPostedInput!) {
  result: draftMarkPosted(input: $input) {
    __typename
    ...Post
    ... on Error {
      message
    }
  }
}
    ${PostFragmentDoc}`;

export function useDraftMarkPostedMutation() {
  return Urql.useMutation<DraftMarkPostedMutation, DraftMarkPostedMutationVariables>(DraftMarkPostedDocument);
};
export const DraftsApproveDocument = gql`
    mutation DraftsApprove($input: DraftBatchInput!) {
  result: draftsApprove(input: $input) {
    __typename
    ...BatchOutcomes
    ... on Error {
      message
    }
  }
}
    ${BatchOutcomesFragmentDoc}`;

export function useDraftsApproveMutation() {
  return Urql.useMutation<DraftsApproveMutation, DraftsApproveMutationVariables>(DraftsApproveDocument);
};
export const DraftsDeclineDocument = gql`
    mutation DraftsDecline($input: DraftBatchInput!) {
  result: draftsDecline(input: $input) {
    __typename
    ...BatchOutcomes
    ... on Error {
      message
    }
  }
}
    ${BatchOutcomesFragmentDoc}`;

export function useDraftsDeclineMutation() {
  return Urql.useMutation<DraftsDeclineMutation, DraftsDeclineMutationVariables>(DraftsDeclineDocument);
};
export const FactAddDocument = gql`
    mutation FactAdd($input: FactAddInput!) {
  result: factAdd(input: $input) {
    __typename
    ...VouchedFact
    ... on Error {
      message
    }
  }
}
    ${VouchedFactFragmentDoc}`;

export function useFactAddMutation() {
  return Urql.useMutation<FactAddMutation, FactAddMutationVariables>(FactAddDocument);
};
export const FactWithdrawDocument = gql`
    mutation FactWithdraw($input: FactWithdrawInput!) {
  result: factWithdraw(input: $input) {
    __typename
    ...VouchedFact
    ... on Error {
      message
    }
  }
}
    ${VouchedFactFragmentDoc}`;

export function useFactWithdrawMutation() {
  return Urql.useMutation<FactWithdrawMutation, FactWithdrawMutationVariables>(FactWithdrawDocument);
};
export const DraftsDocument = gql`
    query Drafts($first: Int!, $after: String, $status: DraftStatus, $persona: String, $platform: Platform, $symbol: String) {
  drafts(
    first: $first
    after: $after
    status: $status
    persona: $persona
    platform: $platform
    symbol: $symbol
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...ListedPost
    }
  }
}
    ${PageFragmentDoc}
${ListedPostFragmentDoc}`;

export function useDraftsQuery(options: Omit<Urql.UseQueryArgs<DraftsQueryVariables>, 'query'>) {
  return Urql.useQuery<DraftsQuery, DraftsQueryVariables>({ query: DraftsDocument, ...options });
};
export const KeptDraftsDocument = gql`
    query KeptDrafts($first: Int!, $ids: [ID!]!) {
  drafts(first: $first, ids: $ids) {
    nodes {
      ...ListedPost
    }
  }
}
    ${ListedPostFragmentDoc}`;

export function useKeptDraftsQuery(options: Omit<Urql.UseQueryArgs<KeptDraftsQueryVariables>, 'query'>) {
  return Urql.useQuery<KeptDraftsQuery, KeptDraftsQueryVariables>({ query: KeptDraftsDocument, ...options });
};
export const DraftFiltersDocument = gql`
    query DraftFilters($persona: String, $platform: Platform, $symbol: String) {
  draftCounts(persona: $persona, platform: $platform, symbol: $symbol) {
    pending
    approved
    declined
  }
  personas(includeArchived: true) {
    key
    name
  }
}
    `;

export function useDraftFiltersQuery(options?: Omit<Urql.UseQueryArgs<DraftFiltersQueryVariables>, 'query'>) {
  return Urql.useQuery<DraftFiltersQuery, DraftFiltersQueryVariables>({ query: DraftFiltersDocument, ...options });
};
export const MoveDraftsDocument = gql`
    query MoveDrafts($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Move {
      ...MoveHeading
      addedFacts {
        ...VouchedFact
      }
      drafts {
        ...Post
      }
    }
  }
}
    ${MoveHeadingFragmentDoc}
${VouchedFactFragmentDoc}
${PostFragmentDoc}`;

export function useMoveDraftsQuery(options: Omit<Urql.UseQueryArgs<MoveDraftsQueryVariables>, 'query'>) {
  return Urql.useQuery<MoveDraftsQuery, MoveDraftsQueryVariables>({ query: MoveDraftsDocument, ...options });
};
export const DraftCheckDocument = gql`
    query DraftCheck($id: ID!, $content: String!) {
  draftCheck(id: $id, content: $content) {
    length
    obstacles {
      ...Obstacle
    }
  }
}
    ${ObstacleFragmentDoc}`;

export function useDraftCheckQuery(options: Omit<Urql.UseQueryArgs<DraftCheckQueryVariables>, 'query'>) {
  return Urql.useQuery<DraftCheckQuery, DraftCheckQueryVariables>({ query: DraftCheckDocument, ...options });
};
export const DraftHistoryDocument = gql`
    query DraftHistory($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Draft {
      revisions {
        revision
        content
      }
      actions {
        ...Deed
      }
    }
  }
}
    ${DeedFragmentDoc}`;

export function useDraftHistoryQuery(options: Omit<Urql.UseQueryArgs<DraftHistoryQueryVariables>, 'query'>) {
  return Urql.useQuery<DraftHistoryQuery, DraftHistoryQueryVariables>({ query: DraftHistoryDocument, ...options });
};
export const DecisionExportDocument = gql`
    query DecisionExport($id: ID!, $format: ExportFormat!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      priceDate
      instrument {
        symbol
      }
      export(format: $format)
    }
  }
}
    `;

export function useDecisionExportQuery(options: Omit<Urql.UseQueryArgs<DecisionExportQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionExportQuery, DecisionExportQueryVariables>({ query: DecisionExportDocument, ...options });
};
export const DecisionGradeDocument = gql`
    query DecisionGrade($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      grade {
        ...GradeFigures
      }
      provenance {
        engine
        models
        promptVersion
        depth
        outlook
      }
      lessons {
        key
        label
        text
      }
      call {
        ...CallOutcome
      }
    }
  }
}
    ${GradeFiguresFragmentDoc}
${CallOutcomeFragmentDoc}`;

export function useDecisionGradeQuery(options: Omit<Urql.UseQueryArgs<DecisionGradeQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionGradeQuery, DecisionGradeQueryVariables>({ query: DecisionGradeDocument, ...options });
};
export const HabitsDocument = gql`
    query Habits {
  viewer {
    id
    behavior {
      ...TraderBehavior
    }
  }
  preferences {
    ...TraderRules
  }
}
    ${TraderBehaviorFragmentDoc}
${TraderRulesFragmentDoc}`;

export function useHabitsQuery(options?: Omit<Urql.UseQueryArgs<HabitsQueryVariables>, 'query'>) {
  return Urql.useQuery<HabitsQuery, HabitsQueryVariables>({ query: HabitsDocument, ...options });
};
export const TraderRulesUpdateDocument = gql`
    mutation TraderRulesUpdate($input: PreferencesUpdateInput!) {
  result: preferencesUpdate(input: $input) {
    __typename
    ... on Preferences {
      ...TraderRules
    }
    ... on Error {
      message
    }
  }
}
    ${TraderRulesFragmentDoc}`;

export function useTraderRulesUpdateMutation() {
  return Urql.useMutation<TraderRulesUpdateMutation, TraderRulesUpdateMutationVariables>(TraderRulesUpdateDocument);
};
export const ImportZoneDocument = gql`
    query ImportZone {
  preferences {
    timeZoneChosen
  }
}
    `;

export function useImportZoneQuery(options?: Omit<Urql.UseQueryArgs<ImportZoneQueryVariables>, 'query'>) {
  return Urql.useQuery<ImportZoneQuery, ImportZoneQueryVariables>({ query: ImportZoneDocument, ...options });
};
export const ImportAccountsDocument = gql`
    query ImportAccounts {
  tradeAccounts
}
    `;

export function useImportAccountsQuery(options?: Omit<Urql.UseQueryArgs<ImportAccountsQueryVariables>, 'query'>) {
  return Urql.useQuery<ImportAccountsQuery, ImportAccountsQueryVariables>({ query: ImportAccountsDocument, ...options });
};
export const ImportSampleDocument = gql`
    query ImportSample {
  sampleTradesFile {
    name
    text
  }
}
    `;

export function useImportSampleQuery(options?: Omit<Urql.UseQueryArgs<ImportSampleQueryVariables>, 'query'>) {
  return Urql.useQuery<ImportSampleQuery, ImportSampleQueryVariables>({ query: ImportSampleDocument, ...options });
};
export const PastImportsDocument = gql`
    query PastImports($first: Int, $after: String) {
  tradeImports(first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...ImportRow
    }
  }
}
    ${PageFragmentDoc}
${ImportRowFragmentDoc}`;

export function usePastImportsQuery(options?: Omit<Urql.UseQueryArgs<PastImportsQueryVariables>, 'query'>) {
  return Urql.useQuery<PastImportsQuery, PastImportsQueryVariables>({ query: PastImportsDocument, ...options });
};
export const ImportSkippedDocument = gql`
    query ImportSkipped($id: ID!) {
  node(id: $id) {
    __typename
    id
    ...ImportReport
  }
}
    ${ImportReportFragmentDoc}`;

export function useImportSkippedQuery(options: Omit<Urql.UseQueryArgs<ImportSkippedQueryVariables>, 'query'>) {
  return Urql.useQuery<ImportSkippedQuery, ImportSkippedQueryVariables>({ query: ImportSkippedDocument, ...options });
};
export const ImportZoneSetDocument = gql`
    mutation ImportZoneSet($timeZone: String!) {
  preferencesUpdate(input: {timeZone: $timeZone}) {
    __typename
  }
}
    `;

export function useImportZoneSetMutation() {
  return Urql.useMutation<ImportZoneSetMutation, ImportZoneSetMutationVariables>(ImportZoneSetDocument);
};
export const TradesImportPreviewDocument = gql`
    mutation TradesImportPreview($input: TradesImportInput!) {
  result: tradesImportPreview(input: $input) {
    __typename
    ...ImportPreview
    ... on Error {
      message
    }
  }
}
    ${ImportPreviewFragmentDoc}`;

export function useTradesImportPreviewMutation() {
  return Urql.useMutation<TradesImportPreviewMutation, TradesImportPreviewMutationVariables>(TradesImportPreviewDocument);
};
export const TradesImportDocument = gql`
    mutation TradesImport($input: TradesImportInput!) {
  tradesImport(input: $input) {
    __typename
    ...ImportReport
    ... on Error {
      message
    }
  }
}
    ${ImportReportFragmentDoc}`;

export function useTradesImportMutation() {
  return Urql.useMutation<TradesImportMutation, TradesImportMutationVariables>(TradesImportDocument);
};
export const TradesImportCancelDocument = gql`
    mutation TradesImportCancel($progressKey: String!) {
  tradesImportCancel(input: {progressKey: $progressKey}) {
    __typename
  }
}
    `;

export function useTradesImportCancelMutation() {
  return Urql.useMutation<TradesImportCancelMutation, TradesImportCancelMutationVariables>(TradesImportCancelDocument);
};
export const TradesImportUndoDocument = gql`
    mutation TradesImportUndo($id: ID!) {
  tradesImportUndo(input: {id: $id}) {
    __typename
    ... on TradeImportDeletion {
      removed
      kept
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useTradesImportUndoMutation() {
  return Urql.useMutation<TradesImportUndoMutation, TradesImportUndoMutationVariables>(TradesImportUndoDocument);
};
export const TradesImportProgressDocument = gql`
    subscription TradesImportProgress($progressKey: String!) {
  tradesImportProgress(progressKey: $progressKey) {
    stage
    fraction
  }
}
    `;

export function useTradesImportProgressSubscription<TData = TradesImportProgressSubscription>(options: Omit<Urql.UseSubscriptionArgs<TradesImportProgressSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<TradesImportProgressSubscription, TData>) {
  return Urql.useSubscription<TradesImportProgressSubscription, TData, TradesImportProgressSubscriptionVariables>({ query: TradesImportProgressDocument, ...options }, handler);
};
export const JournalOverviewDocument = gql`
    query JournalOverview {
  trades(first: 0) {
    totalCount
  }
  tradeAccounts
  preferences {
    timeZone
  }
}
    `;

export function useJournalOverviewQuery(options?: Omit<Urql.UseQueryArgs<JournalOverviewQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalOverviewQuery, JournalOverviewQueryVariables>({ query: JournalOverviewDocument, ...options });
};
export const JournalPageDocument = gql`
    query JournalPage($first: Int!, $after: String, $symbol: String, $filter: TradeFilter, $sort: TradeSort!, $direction: SortDirection!, $roundTrips: Boolean!) {
  trades(
    first: $first
    after: $after
    symbol: $symbol
    filter: $filter
    sort: $sort
    direction: $direction
  ) @skip(if: $roundTrips) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...TradeRow
    }
  }
  roundTrips(
    first: $first
    after: $after
    symbol: $symbol
    filter: $filter
    sort: $sort
    direction: $direction
  ) @include(if: $roundTrips) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...RoundTripRow
    }
  }
}
    ${PageFragmentDoc}
${TradeRowFragmentDoc}
${RoundTripRowFragmentDoc}`;

export function useJournalPageQuery(options: Omit<Urql.UseQueryArgs<JournalPageQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalPageQuery, JournalPageQueryVariables>({ query: JournalPageDocument, ...options });
};
export const RecentTradesDocument = gql`
    query RecentTrades($first: Int!, $symbol: String) {
  trades(first: $first, symbol: $symbol) {
    totalCount
    nodes {
      ...TradeRow
    }
  }
  preferences {
    timeZone
  }
}
    ${TradeRowFragmentDoc}`;

export function useRecentTradesQuery(options: Omit<Urql.UseQueryArgs<RecentTradesQueryVariables>, 'query'>) {
  return Urql.useQuery<RecentTradesQuery, RecentTradesQueryVariables>({ query: RecentTradesDocument, ...options });
};
export const JournalHoldingsDocument = gql`
    query JournalHoldings {
  holdings {
    ...HoldingRow
  }
}
    ${HoldingRowFragmentDoc}`;

export function useJournalHoldingsQuery(options?: Omit<Urql.UseQueryArgs<JournalHoldingsQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalHoldingsQuery, JournalHoldingsQueryVariables>({ query: JournalHoldingsDocument, ...options });
};
export const JournalSymbolsDocument = gql`
    query JournalSymbols {
  tradedSymbols {
    symbol
    askedAt
    problem
  }
  securitiesWithoutSymbol {
    isin
    currency
    name
    tradeCount
  }
}
    `;

export function useJournalSymbolsQuery(options?: Omit<Urql.UseQueryArgs<JournalSymbolsQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalSymbolsQuery, JournalSymbolsQueryVariables>({ query: JournalSymbolsDocument, ...options });
};
export const JournalExportDocument = gql`
    query JournalExport($symbol: String, $filter: TradeFilter) {
  tradesExport(symbol: $symbol, filter: $filter)
}
    `;

export function useJournalExportQuery(options?: Omit<Urql.UseQueryArgs<JournalExportQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalExportQuery, JournalExportQueryVariables>({ query: JournalExportDocument, ...options });
};
export const JournalImportDocument = gql`
    query JournalImport($id: ID!) {
  node(id: $id) {
    __typename
    ... on TradeImport {
      id
      fileName
    }
  }
}
    `;

export function useJournalImportQuery(options: Omit<Urql.UseQueryArgs<JournalImportQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalImportQuery, JournalImportQueryVariables>({ query: JournalImportDocument, ...options });
};
export const JournalTradeDocument = gql`
    query JournalTrade($id: ID!) {
  node(id: $id) {
    __typename
    ...TradeDetail
  }
}
    ${TradeDetailFragmentDoc}`;

export function useJournalTradeQuery(options: Omit<Urql.UseQueryArgs<JournalTradeQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalTradeQuery, JournalTradeQueryVariables>({ query: JournalTradeDocument, ...options });
};
export const JournalChartDocument = gql`
    query JournalChart($symbol: String!, $from: Date!, $to: Date!, $basis: Date!) {
  instrument(symbol: $symbol) {
    symbol
    currency
    prices(from: $from, to: $to, basis: $basis) {
      source
      fetchedAt
      stale
      bars {
        ...Candle
      }
    }
  }
}
    ${CandleFragmentDoc}`;

export function useJournalChartQuery(options: Omit<Urql.UseQueryArgs<JournalChartQueryVariables>, 'query'>) {
  return Urql.useQuery<JournalChartQuery, JournalChartQueryVariables>({ query: JournalChartDocument, ...options });
};
export const TradeAddDocument = gql`
    mutation TradeAdd($input: TradeAddInput!) {
  result: tradeAdd(input: $input) {
    __typename
    ... on Trade {
      id
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useTradeAddMutation() {
  return Urql.useMutation<TradeAddMutation, TradeAddMutationVariables>(TradeAddDocument);
};
export const TradeUpdateDocument = gql`
    mutation TradeUpdate($input: TradeUpdateInput!) {
  result: tradeUpdate(input: $input) {
    __typename
    ... on Trade {
      id
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useTradeUpdateMutation() {
  return Urql.useMutation<TradeUpdateMutation, TradeUpdateMutationVariables>(TradeUpdateDocument);
};
export const TradeDeleteDocument = gql`
    mutation TradeDelete($id: ID!) {
  result: tradeDelete(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useTradeDeleteMutation() {
  return Urql.useMutation<TradeDeleteMutation, TradeDeleteMutationVariables>(TradeDeleteDocument);
};
export const TradesSymbolSetDocument = gql`
    mutation TradesSymbolSet($input: TradesSymbolSetInput!) {
  result: tradesSymbolSet(input: $input) {
    __typename
    ... on TradesSymbolChange {
      symbol
      tradeCount
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useTradesSymbolSetMutation() {
  return Urql.useMutation<TradesSymbolSetMutation, TradesSymbolSetMutationVariables>(TradesSymbolSetDocument);
};
export const MemoriesDocument = gql`
    query Memories($first: Int!, $after: String, $search: String!) {
  memories(first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...MemoryRow
    }
  }
  memorySearch(query: $search, first: $first) {
    ...MemoryRow
  }
}
    ${PageFragmentDoc}
${MemoryRowFragmentDoc}`;

export function useMemoriesQuery(options: Omit<Urql.UseQueryArgs<MemoriesQueryVariables>, 'query'>) {
  return Urql.useQuery<MemoriesQuery, MemoriesQueryVariables>({ query: MemoriesDocument, ...options });
};
export const MemoryDeleteDocument = gql`
    mutation MemoryDelete($id: ID!) {
  result: memoryDelete(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useMemoryDeleteMutation() {
  return Urql.useMutation<MemoryDeleteMutation, MemoryDeleteMutationVariables>(MemoryDeleteDocument);
};
export const MemoriesClearDocument = gql`
    mutation MemoriesClear {
  result: memoriesClear {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useMemoriesClearMutation() {
  return Urql.useMutation<MemoriesClearMutation, MemoriesClearMutationVariables>(MemoriesClearDocument);
};
export const MoveDocument = gql`
    query Move($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Move {
      ...MoveDetail
      ...MoveStory
      drafts {
        ...Post
      }
      runs {
        id
      }
    }
  }
}
    ${MoveDetailFragmentDoc}
${MoveStoryFragmentDoc}
${PostFragmentDoc}`;

export function useMoveQuery(options: Omit<Urql.UseQueryArgs<MoveQueryVariables>, 'query'>) {
  return Urql.useQuery<MoveQuery, MoveQueryVariables>({ query: MoveDocument, ...options });
};
export const MoveDecisionsDocument = gql`
    query MoveDecisions($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Move {
      decisions {
        ...SymbolDecision
      }
    }
  }
}
    ${SymbolDecisionFragmentDoc}`;

export function useMoveDecisionsQuery(options: Omit<Urql.UseQueryArgs<MoveDecisionsQueryVariables>, 'query'>) {
  return Urql.useQuery<MoveDecisionsQuery, MoveDecisionsQueryVariables>({ query: MoveDecisionsDocument, ...options });
};
export const MovesDocument = gql`
    query Moves($first: Int!, $after: String, $symbol: String, $storyMembers: Boolean) {
  moves(
    first: $first
    after: $after
    symbol: $symbol
    storyMembers: $storyMembers
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...MoveRow
      ...MoveStory
      revisedAt
    }
  }
}
    ${PageFragmentDoc}
${MoveRowFragmentDoc}
${MoveStoryFragmentDoc}`;

export function useMovesQuery(options: Omit<Urql.UseQueryArgs<MovesQueryVariables>, 'query'>) {
  return Urql.useQuery<MovesQuery, MovesQueryVariables>({ query: MovesDocument, ...options });
};
export const NewsletterDocument = gql`
    query Newsletter($first: Int!, $after: String, $section: NewsletterSection, $unread: Boolean, $symbol: String, $leastStrength: EvidenceStrength, $hasTakes: Boolean) {
  newsletterUnreadCount
  newsletter(
    first: $first
    after: $after
    section: $section
    unread: $unread
    symbol: $symbol
    leastStrength: $leastStrength
    hasTakes: $hasTakes
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...NewsletterCard
    }
  }
}
    ${PageFragmentDoc}
${NewsletterCardFragmentDoc}`;

export function useNewsletterQuery(options: Omit<Urql.UseQueryArgs<NewsletterQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsletterQuery, NewsletterQueryVariables>({ query: NewsletterDocument, ...options });
};
export const NewsletterUnreadDocument = gql`
    query NewsletterUnread {
  newsletterUnreadCount
}
    `;

export function useNewsletterUnreadQuery(options?: Omit<Urql.UseQueryArgs<NewsletterUnreadQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsletterUnreadQuery, NewsletterUnreadQueryVariables>({ query: NewsletterUnreadDocument, ...options });
};
export const NewsletterIssueDocument = gql`
    query NewsletterIssue($period: NewsletterPeriod!, $format: NewsletterFormat!, $date: Date) {
  newsletterIssue(period: $period, format: $format, date: $date) {
    fileName
    mediaType
    text
    cardCount
  }
}
    `;

export function useNewsletterIssueQuery(options: Omit<Urql.UseQueryArgs<NewsletterIssueQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsletterIssueQuery, NewsletterIssueQueryVariables>({ query: NewsletterIssueDocument, ...options });
};
export const NewsletterMarkDocument = gql`
    mutation NewsletterMark($input: NewsletterMarkInput!) {
  result: newsletterMark(input: $input) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useNewsletterMarkMutation() {
  return Urql.useMutation<NewsletterMarkMutation, NewsletterMarkMutationVariables>(NewsletterMarkDocument);
};
export const NewsletterMarkAllReadDocument = gql`
    mutation NewsletterMarkAllRead {
  result: newsletterMarkAllRead {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useNewsletterMarkAllReadMutation() {
  return Urql.useMutation<NewsletterMarkAllReadMutation, NewsletterMarkAllReadMutationVariables>(NewsletterMarkAllReadDocument);
};
export const FeedCursorDocument = gql`
    query FeedCursor {
  feedCursor
}
    `;

export function useFeedCursorQuery(options?: Omit<Urql.UseQueryArgs<FeedCursorQueryVariables>, 'query'>) {
  return Urql.useQuery<FeedCursorQuery, FeedCursorQueryVariables>({ query: FeedCursorDocument, ...options });
};
export const RunFeedDocument = gql`
    subscription RunFeed($after: String) {
  feed(after: $after, topics: [RUN]) {
    cursor
    runEvent {
      ...FeedEntry
    }
  }
}
    ${FeedEntryFragmentDoc}`;

export function useRunFeedSubscription<TData = RunFeedSubscription>(options?: Omit<Urql.UseSubscriptionArgs<RunFeedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<RunFeedSubscription, TData>) {
  return Urql.useSubscription<RunFeedSubscription, TData, RunFeedSubscriptionVariables>({ query: RunFeedDocument, ...options }, handler);
};
export const NewsroomScansDocument = gql`
    query NewsroomScans {
  nextScanAt
  newsroom {
    scheduled
  }
  draftCounts {
    pending
  }
  scans(first: 1) {
    nodes {
      ...LastScan
    }
  }
}
    ${LastScanFragmentDoc}`;

export function useNewsroomScansQuery(options?: Omit<Urql.UseQueryArgs<NewsroomScansQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsroomScansQuery, NewsroomScansQueryVariables>({ query: NewsroomScansDocument, ...options });
};
export const ScanExampleDocument = gql`
    query ScanExample {
  scanExample {
    date
    symbols
  }
}
    `;

export function useScanExampleQuery(options?: Omit<Urql.UseQueryArgs<ScanExampleQueryVariables>, 'query'>) {
  return Urql.useQuery<ScanExampleQuery, ScanExampleQueryVariables>({ query: ScanExampleDocument, ...options });
};
export const ScanStartDocument = gql`
    mutation ScanStart($input: ScanStartInput) {
  result: scanStart(input: $input) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useScanStartMutation() {
  return Urql.useMutation<ScanStartMutation, ScanStartMutationVariables>(ScanStartDocument);
};
export const ScanCancelDocument = gql`
    mutation ScanCancel($id: ID!) {
  result: scanCancel(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useScanCancelMutation() {
  return Urql.useMutation<ScanCancelMutation, ScanCancelMutationVariables>(ScanCancelDocument);
};
export const NewsroomChoicesDocument = gql`
    query NewsroomChoices {
  newsroom {
    ...Choices
  }
  personas {
    key
    name
  }
}
    ${ChoicesFragmentDoc}`;

export function useNewsroomChoicesQuery(options?: Omit<Urql.UseQueryArgs<NewsroomChoicesQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsroomChoicesQuery, NewsroomChoicesQueryVariables>({ query: NewsroomChoicesDocument, ...options });
};
export const NewsroomUpdateDocument = gql`
    mutation NewsroomUpdate($input: NewsroomUpdateInput!) {
  result: newsroomUpdate(input: $input) {
    __typename
    ...Choices
    ... on Error {
      message
    }
  }
}
    ${ChoicesFragmentDoc}`;

export function useNewsroomUpdateMutation() {
  return Urql.useMutation<NewsroomUpdateMutation, NewsroomUpdateMutationVariables>(NewsroomUpdateDocument);
};
export const CoverageDocument = gql`
    query Coverage {
  coverage {
    limit
    instruments {
      ...Listing
    }
  }
}
    ${ListingFragmentDoc}`;

export function useCoverageQuery(options?: Omit<Urql.UseQueryArgs<CoverageQueryVariables>, 'query'>) {
  return Urql.useQuery<CoverageQuery, CoverageQueryVariables>({ query: CoverageDocument, ...options });
};
export const CoverageAddDocument = gql`
    mutation CoverageAdd($symbols: [String!]!) {
  result: coverageAdd(input: {symbols: $symbols}) {
    __typename
    ... on CoverageAddition {
      added
      refused {
        symbol
        message
      }
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useCoverageAddMutation() {
  return Urql.useMutation<CoverageAddMutation, CoverageAddMutationVariables>(CoverageAddDocument);
};
export const CoverageRemoveDocument = gql`
    mutation CoverageRemove($symbols: [String!]!) {
  result: coverageRemove(input: {symbols: $symbols}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useCoverageRemoveMutation() {
  return Urql.useMutation<CoverageRemoveMutation, CoverageRemoveMutationVariables>(CoverageRemoveDocument);
};
export const NewsroomExplainDocument = gql`
    mutation NewsroomExplain($input: MoveExplainInput!) {
  result: moveExplain(input: $input) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useNewsroomExplainMutation() {
  return Urql.useMutation<NewsroomExplainMutation, NewsroomExplainMutationVariables>(NewsroomExplainDocument);
};
export const EarlierMovesDocument = gql`
    query EarlierMoves($symbol: String!, $from: Date!, $to: Date!) {
  instrument(symbol: $symbol) {
    symbol
    anomalies(from: $from, to: $to) {
      date
      change
    }
  }
}
    `;

export function useEarlierMovesQuery(options: Omit<Urql.UseQueryArgs<EarlierMovesQueryVariables>, 'query'>) {
  return Urql.useQuery<EarlierMovesQuery, EarlierMovesQueryVariables>({ query: EarlierMovesDocument, ...options });
};
export const NewsroomRunDocument = gql`
    query NewsroomRun($id: ID!) {
  run(id: $id) {
    id
    status
    symbols
    date
    steps {
      message
    }
    move {
      id
      statistics {
        isAnomaly
      }
    }
    drafts {
      id
    }
  }
}
    `;

export function useNewsroomRunQuery(options: Omit<Urql.UseQueryArgs<NewsroomRunQueryVariables>, 'query'>) {
  return Urql.useQuery<NewsroomRunQuery, NewsroomRunQueryVariables>({ query: NewsroomRunDocument, ...options });
};
export const OrdersDocument = gql`
    query Orders($first: Int!, $after: String, $open: Boolean, $simulated: Boolean, $symbol: String) {
  orders(
    first: $first
    after: $after
    open: $open
    simulated: $simulated
    symbol: $symbol
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...OrderFields
    }
  }
}
    ${PageFragmentDoc}
${OrderFieldsFragmentDoc}`;

export function useOrdersQuery(options: Omit<Urql.UseQueryArgs<OrdersQueryVariables>, 'query'>) {
  return Urql.useQuery<OrdersQuery, OrdersQueryVariables>({ query: OrdersDocument, ...options });
};
export const OrderCancelDocument = gql`
    mutation OrderCancel($id: ID!) {
  result: orderCancel(input: {id: $id}) {
    __typename
    ... on Order {
      ...OrderFields
    }
    ... on Error {
      message
    }
  }
}
    ${OrderFieldsFragmentDoc}`;

export function useOrderCancelMutation() {
  return Urql.useMutation<OrderCancelMutation, OrderCancelMutationVariables>(OrderCancelDocument);
};
export const PeopleDocument = gql`
    query People {
  users {
    ...Person
  }
  invitations {
    ...OpenInvitation
  }
}
    ${PersonFragmentDoc}
${OpenInvitationFragmentDoc}`;

export function usePeopleQuery(options?: Omit<Urql.UseQueryArgs<PeopleQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleQuery, PeopleQueryVariables>({ query: PeopleDocument, ...options });
};
export const InvitationCreateDocument = gql`
    mutation InvitationCreate($input: InvitationCreateInput!) {
  result: invitationCreate(input: $input) {
    __typename
    ... on InvitationCreation {
      path
      url
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useInvitationCreateMutation() {
  return Urql.useMutation<InvitationCreateMutation, InvitationCreateMutationVariables>(InvitationCreateDocument);
};
export const InvitationRevokeDocument = gql`
    mutation InvitationRevoke($input: InvitationRevokeInput!) {
  result: invitationRevoke(input: $input) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useInvitationRevokeMutation() {
  return Urql.useMutation<InvitationRevokeMutation, InvitationRevokeMutationVariables>(InvitationRevokeDocument);
};
export const UserUpdateDocument = gql`
    mutation UserUpdate($input: UserUpdateInput!) {
  result: userUpdate(input: $input) {
    __typename
    ... on User {
      ...Person
    }
    ... on Error {
      message
    }
  }
}
    ${PersonFragmentDoc}`;

export function useUserUpdateMutation() {
  return Urql.useMutation<UserUpdateMutation, UserUpdateMutationVariables>(UserUpdateDocument);
};
export const UserRemoveDocument = gql`
    mutation UserRemove($input: UserRemoveInput!) {
  result: userRemove(input: $input) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useUserRemoveMutation() {
  return Urql.useMutation<UserRemoveMutation, UserRemoveMutationVariables>(UserRemoveDocument);
};
export const PersonaListDocument = gql`
    query PersonaList {
  personas(includeArchived: true) {
    ...PersonaDetail
  }
}
    ${PersonaDetailFragmentDoc}`;

export function usePersonaListQuery(options?: Omit<Urql.UseQueryArgs<PersonaListQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonaListQuery, PersonaListQueryVariables>({ query: PersonaListDocument, ...options });
};
export const PreviewMovesDocument = gql`
    query PreviewMoves {
  moves(first: 30) {
    nodes {
      ...PreviewMove
    }
  }
}
    ${PreviewMoveFragmentDoc}`;

export function usePreviewMovesQuery(options?: Omit<Urql.UseQueryArgs<PreviewMovesQueryVariables>, 'query'>) {
  return Urql.useQuery<PreviewMovesQuery, PreviewMovesQueryVariables>({ query: PreviewMovesDocument, ...options });
};
export const PersonaPreviewDocument = gql`
    mutation PersonaPreview($input: PersonaPreviewInput!) {
  result: personaPreview(input: $input) {
    __typename
    ... on PersonaPreview {
      parodyOf
      engine
      posts {
        platform
        content
        length
        lengthLimit
        faults
      }
    }
    ... on Error {
      message
    }
  }
}
    `;

export function usePersonaPreviewMutation() {
  return Urql.useMutation<PersonaPreviewMutation, PersonaPreviewMutationVariables>(PersonaPreviewDocument);
};
export const PersonaCreateDocument = gql`
    mutation PersonaCreate($input: PersonaInput!) {
  result: personaCreate(input: $input) {
    __typename
    ... on Persona {
      ...PersonaDetail
    }
    ... on Error {
      message
    }
  }
}
    ${PersonaDetailFragmentDoc}`;

export function usePersonaCreateMutation() {
  return Urql.useMutation<PersonaCreateMutation, PersonaCreateMutationVariables>(PersonaCreateDocument);
};
export const PersonaUpdateDocument = gql`
    mutation PersonaUpdate($input: PersonaUpdateInput!) {
  result: personaUpdate(input: $input) {
    __typename
    ... on Persona {
      ...PersonaDetail
    }
    ... on Error {
      message
    }
  }
}
    ${PersonaDetailFragmentDoc}`;

export function usePersonaUpdateMutation() {
  return Urql.useMutation<PersonaUpdateMutation, PersonaUpdateMutationVariables>(PersonaUpdateDocument);
};
export const PersonaArchiveDocument = gql`
    mutation PersonaArchive($key: String!) {
  result: personaArchive(input: {key: $key}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function usePersonaArchiveMutation() {
  return Urql.useMutation<PersonaArchiveMutation, PersonaArchiveMutationVariables>(PersonaArchiveDocument);
};
export const PersonaRestoreDocument = gql`
    mutation PersonaRestore($key: String!) {
  result: personaRestore(input: {key: $key}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function usePersonaRestoreMutation() {
  return Urql.useMutation<PersonaRestoreMutation, PersonaRestoreMutationVariables>(PersonaRestoreDocument);
};
export const LikelyAccountDocument = gql`
    query LikelyAccount {
  accountStatus(simulated: false) {
    broker
  }
  orders(first: 1) {
    nodes {
      id
      instrument {
        ...Listing
      }
    }
  }
}
    ${ListingFragmentDoc}`;

export function useLikelyAccountQuery(options?: Omit<Urql.UseQueryArgs<LikelyAccountQueryVariables>, 'query'>) {
  return Urql.useQuery<LikelyAccountQuery, LikelyAccountQueryVariables>({ query: LikelyAccountDocument, ...options });
};
export const PortfolioStatusDocument = gql`
    query PortfolioStatus($simulated: Boolean!) {
  accountStatus(simulated: $simulated) {
    ...AccountState
  }
}
    ${AccountStateFragmentDoc}`;

export function usePortfolioStatusQuery(options: Omit<Urql.UseQueryArgs<PortfolioStatusQueryVariables>, 'query'>) {
  return Urql.useQuery<PortfolioStatusQuery, PortfolioStatusQueryVariables>({ query: PortfolioStatusDocument, ...options });
};
export const PortfolioDocument = gql`
    query Portfolio($simulated: Boolean!) {
  account(simulated: $simulated) {
    ...Holdings
  }
}
    ${HoldingsFragmentDoc}`;

export function usePortfolioQuery(options: Omit<Urql.UseQueryArgs<PortfolioQueryVariables>, 'query'>) {
  return Urql.useQuery<PortfolioQuery, PortfolioQueryVariables>({ query: PortfolioDocument, ...options });
};
export const LedgerDocument = gql`
    query Ledger($simulated: Boolean!, $first: Int!, $after: String) {
  account(simulated: $simulated) {
    ledger(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Page
      }
      nodes {
        ...LedgerRow
      }
    }
  }
}
    ${PageFragmentDoc}
${LedgerRowFragmentDoc}`;

export function useLedgerQuery(options: Omit<Urql.UseQueryArgs<LedgerQueryVariables>, 'query'>) {
  return Urql.useQuery<LedgerQuery, LedgerQueryVariables>({ query: LedgerDocument, ...options });
};
export const AccountReconcileDocument = gql`
    mutation AccountReconcile($simulated: Boolean!) {
  result: accountReconcile(input: {simulated: $simulated}) {
    __typename
    ... on AccountStatus {
      problem
      drift
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useAccountReconcileMutation() {
  return Urql.useMutation<AccountReconcileMutation, AccountReconcileMutationVariables>(AccountReconcileDocument);
};
export const AccountResetDocument = gql`
    mutation AccountReset($simulated: Boolean!) {
  result: accountReset(input: {simulated: $simulated, confirm: true}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useAccountResetMutation() {
  return Urql.useMutation<AccountResetMutation, AccountResetMutationVariables>(AccountResetDocument);
};
export const OrdersHaltDocument = gql`
    mutation OrdersHalt($halted: Boolean!) {
  ordersHalt(input: {halted: $halted}) {
    halted
    bySetting
  }
}
    `;

export function useOrdersHaltMutation() {
  return Urql.useMutation<OrdersHaltMutation, OrdersHaltMutationVariables>(OrdersHaltDocument);
};
export const ClockAdvanceDocument = gql`
    mutation ClockAdvance($by: ClockStep, $to: DateTime) {
  result: clockAdvance(input: {by: $by, to: $to}) {
    __typename
    ... on Desk {
      now
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useClockAdvanceMutation() {
  return Urql.useMutation<ClockAdvanceMutation, ClockAdvanceMutationVariables>(ClockAdvanceDocument);
};
export const ReviewDocument = gql`
    query Review($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      ...Reviewed
    }
  }
}
    ${ReviewedFragmentDoc}`;

export function useReviewQuery(options: Omit<Urql.UseQueryArgs<ReviewQueryVariables>, 'query'>) {
  return Urql.useQuery<ReviewQuery, ReviewQueryVariables>({ query: ReviewDocument, ...options });
};
export const RunsDocument = gql`
    query Runs($first: Int!, $after: String, $search: String, $kind: RunKind, $status: RunStatus, $action: Action, $depth: Depth, $engine: Engine, $sort: RunSort, $direction: SortDirection) {
  runs(
    first: $first
    after: $after
    search: $search
    kind: $kind
    status: $status
    finalAction: $action
    depth: $depth
    engine: $engine
    sort: $sort
    direction: $direction
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...RunRow
    }
  }
}
    ${PageFragmentDoc}
${RunRowFragmentDoc}`;

export function useRunsQuery(options: Omit<Urql.UseQueryArgs<RunsQueryVariables>, 'query'>) {
  return Urql.useQuery<RunsQuery, RunsQueryVariables>({ query: RunsDocument, ...options });
};
export const HistoryDeleteDocument = gql`
    mutation HistoryDelete($id: ID!) {
  result: runDelete(input: {id: $id}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useHistoryDeleteMutation() {
  return Urql.useMutation<HistoryDeleteMutation, HistoryDeleteMutationVariables>(HistoryDeleteDocument);
};
export const RunDocument = gql`
    query Run($id: ID!) {
  run(id: $id) {
    ...RunDetail
  }
}
    ${RunDetailFragmentDoc}`;

export function useRunQuery(options: Omit<Urql.UseQueryArgs<RunQueryVariables>, 'query'>) {
  return Urql.useQuery<RunQuery, RunQueryVariables>({ query: RunDocument, ...options });
};
export const RunEventsDocument = gql`
    subscription RunEvents($runId: ID!, $after: Int) {
  runEvents(runId: $runId, after: $after) {
    ...Progress
  }
}
    ${ProgressFragmentDoc}`;

export function useRunEventsSubscription<TData = RunEventsSubscription>(options: Omit<Urql.UseSubscriptionArgs<RunEventsSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<RunEventsSubscription, TData>) {
  return Urql.useSubscription<RunEventsSubscription, TData, RunEventsSubscriptionVariables>({ query: RunEventsDocument, ...options }, handler);
};
export const RunTextDocument = gql`
    subscription RunText($runId: ID!) {
  runText(runId: $runId) {
    node
    symbol
    text
  }
}
    `;

export function useRunTextSubscription<TData = RunTextSubscription>(options: Omit<Urql.UseSubscriptionArgs<RunTextSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<RunTextSubscription, TData>) {
  return Urql.useSubscription<RunTextSubscription, TData, RunTextSubscriptionVariables>({ query: RunTextDocument, ...options }, handler);
};
export const RunCancelDocument = gql`
    mutation RunCancel($id: ID!) {
  result: runCancel(input: {id: $id}) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useRunCancelMutation() {
  return Urql.useMutation<RunCancelMutation, RunCancelMutationVariables>(RunCancelDocument);
};
export const RunRetryDocument = gql`
    mutation RunRetry($id: ID!) {
  result: runRetry(input: {id: $id}) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useRunRetryMutation() {
  return Urql.useMutation<RunRetryMutation, RunRetryMutationVariables>(RunRetryDocument);
};
export const RunDropDocument = gql`
    mutation RunDrop($id: ID!) {
  runDelete(input: {id: $id}) {
    __typename
  }
}
    `;

export function useRunDropMutation() {
  return Urql.useMutation<RunDropMutation, RunDropMutationVariables>(RunDropDocument);
};
export const SettingsPageDocument = gql`
    query SettingsPage {
  settings {
    ...AllSettings
  }
  serviceChecks {
    ...Testable
  }
}
    ${AllSettingsFragmentDoc}
${TestableFragmentDoc}`;

export function useSettingsPageQuery(options?: Omit<Urql.UseQueryArgs<SettingsPageQueryVariables>, 'query'>) {
  return Urql.useQuery<SettingsPageQuery, SettingsPageQueryVariables>({ query: SettingsPageDocument, ...options });
};
export const ModelSetupDocument = gql`
    query ModelSetup {
  settings {
    ...AllSettings
  }
  serviceChecks {
    ...Testable
  }
  modelPresets {
    ...Provider
  }
}
    ${AllSettingsFragmentDoc}
${TestableFragmentDoc}
${ProviderFragmentDoc}`;

export function useModelSetupQuery(options?: Omit<Urql.UseQueryArgs<ModelSetupQueryVariables>, 'query'>) {
  return Urql.useQuery<ModelSetupQuery, ModelSetupQueryVariables>({ query: ModelSetupDocument, ...options });
};
export const SettingsUpdateDocument = gql`
    mutation SettingsUpdate($changes: [SettingChangeInput!]!) {
  result: settingsUpdate(input: {changes: $changes}) {
    ...SettingsOrRefusal
  }
}
    ${SettingsOrRefusalFragmentDoc}`;

export function useSettingsUpdateMutation() {
  return Urql.useMutation<SettingsUpdateMutation, SettingsUpdateMutationVariables>(SettingsUpdateDocument);
};
export const SettingsResetDocument = gql`
    mutation SettingsReset {
  result: settingsReset {
    ...SettingsOrRefusal
  }
}
    ${SettingsOrRefusalFragmentDoc}`;

export function useSettingsResetMutation() {
  return Urql.useMutation<SettingsResetMutation, SettingsResetMutationVariables>(SettingsResetDocument);
};
export const ServiceTestDocument = gql`
    mutation ServiceTest($input: ServiceTestInput!) {
  result: serviceTest(input: $input) {
    __typename
    ...TestFinding
    ... on Error {
      message
    }
  }
}
    ${TestFindingFragmentDoc}`;

export function useServiceTestMutation() {
  return Urql.useMutation<ServiceTestMutation, ServiceTestMutationVariables>(ServiceTestDocument);
};
export const ModelListDocument = gql`
    mutation ModelList($input: ModelListInput!) {
  result: modelList(input: $input) {
    __typename
    ... on ModelList {
      models
      finding {
        ...TestFinding
      }
    }
    ... on Error {
      message
    }
  }
}
    ${TestFindingFragmentDoc}`;

export function useModelListMutation() {
  return Urql.useMutation<ModelListMutation, ModelListMutationVariables>(ModelListDocument);
};
export const SourcesDocument = gql`
    query Sources {
  sources {
    ...SourceStatus
  }
  sourceOrders {
    need
    sourceKeys
  }
}
    ${SourceStatusFragmentDoc}`;

export function useSourcesQuery(options?: Omit<Urql.UseQueryArgs<SourcesQueryVariables>, 'query'>) {
  return Urql.useQuery<SourcesQuery, SourcesQueryVariables>({ query: SourcesDocument, ...options });
};
export const AnalysisStartDocument = gql`
    mutation AnalysisStart($input: AnalysisStartInput!) {
  result: analysisStart(input: $input) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useAnalysisStartMutation() {
  return Urql.useMutation<AnalysisStartMutation, AnalysisStartMutationVariables>(AnalysisStartDocument);
};
export const MoveExplainDocument = gql`
    mutation MoveExplain($input: MoveExplainInput!) {
  result: moveExplain(input: $input) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useMoveExplainMutation() {
  return Urql.useMutation<MoveExplainMutation, MoveExplainMutationVariables>(MoveExplainDocument);
};
export const MoveExampleDocument = gql`
    query MoveExample($simulated: Boolean!) {
  moveExample(simulated: $simulated) {
    date
    instrument {
      symbol
    }
  }
}
    `;

export function useMoveExampleQuery(options: Omit<Urql.UseQueryArgs<MoveExampleQueryVariables>, 'query'>) {
  return Urql.useQuery<MoveExampleQuery, MoveExampleQueryVariables>({ query: MoveExampleDocument, ...options });
};
export const PersonasDocument = gql`
    query Personas {
  newsroom {
    personas
  }
  personas {
    key
    name
  }
}
    `;

export function usePersonasQuery(options?: Omit<Urql.UseQueryArgs<PersonasQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonasQuery, PersonasQueryVariables>({ query: PersonasDocument, ...options });
};
export const UnusualDaysDocument = gql`
    query UnusualDays($symbol: String!, $from: Date!, $to: Date!) {
  instrument(symbol: $symbol) {
    ...Listing
    anomalies(from: $from, to: $to) {
      date
      change
      volumeRatio
    }
  }
}
    ${ListingFragmentDoc}`;

export function useUnusualDaysQuery(options: Omit<Urql.UseQueryArgs<UnusualDaysQueryVariables>, 'query'>) {
  return Urql.useQuery<UnusualDaysQuery, UnusualDaysQueryVariables>({ query: UnusualDaysDocument, ...options });
};
export const AnalysisEstimateDocument = gql`
    query AnalysisEstimate($depth: Depth!, $symbolCount: Int!) {
  estimate: analysisEstimate(depth: $depth, symbolCount: $symbolCount) {
    ...Tally
  }
}
    ${TallyFragmentDoc}`;

export function useAnalysisEstimateQuery(options: Omit<Urql.UseQueryArgs<AnalysisEstimateQueryVariables>, 'query'>) {
  return Urql.useQuery<AnalysisEstimateQuery, AnalysisEstimateQueryVariables>({ query: AnalysisEstimateDocument, ...options });
};
export const MoveEstimateDocument = gql`
    query MoveEstimate($personas: [String!]) {
  estimate: moveEstimate(personas: $personas) {
    ...Tally
  }
}
    ${TallyFragmentDoc}`;

export function useMoveEstimateQuery(options?: Omit<Urql.UseQueryArgs<MoveEstimateQueryVariables>, 'query'>) {
  return Urql.useQuery<MoveEstimateQuery, MoveEstimateQueryVariables>({ query: MoveEstimateDocument, ...options });
};
export const SymbolQuoteDocument = gql`
    query SymbolQuote($symbol: String!) {
  instrument(symbol: $symbol) {
    ...Traded
  }
}
    ${TradedFragmentDoc}`;

export function useSymbolQuoteQuery(options: Omit<Urql.UseQueryArgs<SymbolQuoteQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolQuoteQuery, SymbolQuoteQueryVariables>({ query: SymbolQuoteDocument, ...options });
};
export const SymbolChartDocument = gql`
    query SymbolChart($symbol: String!, $from: Date!, $to: Date!) {
  instrument(symbol: $symbol) {
    symbol
    prices(from: $from, to: $to) {
      source
      fetchedAt
      stale
      bars {
        ...Candle
      }
    }
    anomalies(from: $from, to: $to) {
      date
      change
    }
  }
}
    ${CandleFragmentDoc}`;

export function useSymbolChartQuery(options: Omit<Urql.UseQueryArgs<SymbolChartQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolChartQuery, SymbolChartQueryVariables>({ query: SymbolChartDocument, ...options });
};
export const SymbolMarksDocument = gql`
    query SymbolMarks($symbol: String!, $simulated: Boolean!) {
  trades(symbol: $symbol, first: 100) {
    totalCount
    nodes {
      id
      side
      quantity
      tradeDate
      price {
        ...Amount
      }
    }
  }
  decisions(symbol: $symbol, first: 100, sort: AS_OF) {
    nodes {
      id
      priceDate
      finalAction
      riskFlags {
        rule
      }
    }
  }
  orders(symbol: $symbol, simulated: $simulated, open: true, first: 100) {
    nodes {
      ...OrderFields
    }
  }
}
    ${AmountFragmentDoc}
${OrderFieldsFragmentDoc}`;

export function useSymbolMarksQuery(options: Omit<Urql.UseQueryArgs<SymbolMarksQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolMarksQuery, SymbolMarksQueryVariables>({ query: SymbolMarksDocument, ...options });
};
export const SymbolDecisionsDocument = gql`
    query SymbolDecisions($symbol: String!, $first: Int!) {
  decisions(symbol: $symbol, first: $first, sort: AS_OF) {
    totalCount
    nodes {
      ...SymbolDecision
    }
  }
}
    ${SymbolDecisionFragmentDoc}`;

export function useSymbolDecisionsQuery(options: Omit<Urql.UseQueryArgs<SymbolDecisionsQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolDecisionsQuery, SymbolDecisionsQueryVariables>({ query: SymbolDecisionsDocument, ...options });
};
export const SymbolMovesDocument = gql`
    query SymbolMoves($symbol: String!, $first: Int!) {
  moves(symbol: $symbol, first: $first, sort: DATE, storyMembers: true) {
    totalCount
    nodes {
      ...SymbolMove
    }
  }
}
    ${SymbolMoveFragmentDoc}`;

export function useSymbolMovesQuery(options: Omit<Urql.UseQueryArgs<SymbolMovesQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolMovesQuery, SymbolMovesQueryVariables>({ query: SymbolMovesDocument, ...options });
};
export const SymbolPositionDocument = gql`
    query SymbolPosition($simulated: Boolean!) {
  account(simulated: $simulated) {
    positions {
      ...PositionRow
    }
  }
}
    ${PositionRowFragmentDoc}`;

export function useSymbolPositionQuery(options: Omit<Urql.UseQueryArgs<SymbolPositionQueryVariables>, 'query'>) {
  return Urql.useQuery<SymbolPositionQuery, SymbolPositionQueryVariables>({ query: SymbolPositionDocument, ...options });
};
export const DecisionWatchDocument = gql`
    query DecisionWatch($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      ...WatchedDecision
      watch {
        ...Watch
      }
    }
  }
}
    ${WatchedDecisionFragmentDoc}
${WatchFragmentDoc}`;

export function useDecisionWatchQuery(options: Omit<Urql.UseQueryArgs<DecisionWatchQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionWatchQuery, DecisionWatchQueryVariables>({ query: DecisionWatchDocument, ...options });
};
export const ThesisAlertsDocument = gql`
    query ThesisAlerts($first: Int!, $after: String) {
  thesisAlerts(first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...AlertRow
    }
  }
}
    ${PageFragmentDoc}
${AlertRowFragmentDoc}`;

export function useThesisAlertsQuery(options: Omit<Urql.UseQueryArgs<ThesisAlertsQueryVariables>, 'query'>) {
  return Urql.useQuery<ThesisAlertsQuery, ThesisAlertsQueryVariables>({ query: ThesisAlertsDocument, ...options });
};
export const NewAlertCountDocument = gql`
    query NewAlertCount {
  thesisAlerts(dismissed: false) {
    totalCount
  }
}
    `;

export function useNewAlertCountQuery(options?: Omit<Urql.UseQueryArgs<NewAlertCountQueryVariables>, 'query'>) {
  return Urql.useQuery<NewAlertCountQuery, NewAlertCountQueryVariables>({ query: NewAlertCountDocument, ...options });
};
export const TicketAccountDocument = gql`
    query TicketAccount($simulated: Boolean!) {
  account(simulated: $simulated) {
    availableCash {
      ...Amount
    }
    positions {
      ...Holding
    }
  }
}
    ${AmountFragmentDoc}
${HoldingFragmentDoc}`;

export function useTicketAccountQuery(options: Omit<Urql.UseQueryArgs<TicketAccountQueryVariables>, 'query'>) {
  return Urql.useQuery<TicketAccountQuery, TicketAccountQueryVariables>({ query: TicketAccountDocument, ...options });
};
export const PlacedOrderDocument = gql`
    query PlacedOrder($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Order {
      ...OrderFields
    }
  }
}
    ${OrderFieldsFragmentDoc}`;

export function usePlacedOrderQuery(options: Omit<Urql.UseQueryArgs<PlacedOrderQueryVariables>, 'query'>) {
  return Urql.useQuery<PlacedOrderQuery, PlacedOrderQueryVariables>({ query: PlacedOrderDocument, ...options });
};
export const StagingPriceDocument = gql`
    query StagingPrice($symbol: String!) {
  desk {
    now
  }
  instrument(symbol: $symbol) {
    symbol
    quote {
      price {
        ...Amount
      }
    }
  }
}
    ${AmountFragmentDoc}`;

export function useStagingPriceQuery(options: Omit<Urql.UseQueryArgs<StagingPriceQueryVariables>, 'query'>) {
  return Urql.useQuery<StagingPriceQuery, StagingPriceQueryVariables>({ query: StagingPriceDocument, ...options });
};
export const StagingBarsDocument = gql`
    query StagingBars($symbol: String!, $from: Date!, $to: Date!) {
  instrument(symbol: $symbol) {
    symbol
    prices(from: $from, to: $to) {
      bars {
        date
        high
      }
    }
  }
}
    `;

export function useStagingBarsQuery(options: Omit<Urql.UseQueryArgs<StagingBarsQueryVariables>, 'query'>) {
  return Urql.useQuery<StagingBarsQuery, StagingBarsQueryVariables>({ query: StagingBarsDocument, ...options });
};
export const StageTradeDocument = gql`
    mutation StageTrade($input: TradeAddInput!) {
  result: tradeAdd(input: $input) {
    __typename
    ... on Trade {
      id
      emotionalTag
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useStageTradeMutation() {
  return Urql.useMutation<StageTradeMutation, StageTradeMutationVariables>(StageTradeDocument);
};
export const TodayDocument = gql`
    query Today($first: Int!, $since: DateTime!) {
  runs(first: 1) {
    nodes {
      id
    }
  }
  pastOrders: orders(first: 1) {
    nodes {
      id
    }
  }
  tradedSymbols {
    symbol
  }
  thesisAlerts(first: $first, dismissed: false) {
    totalCount
    nodes {
      ...AlertRow
    }
  }
  orders(first: $first, open: true) {
    totalCount
    nodes {
      ...OrderFields
    }
  }
  calls(first: $first, gradedSince: $since) {
    totalCount
    nodes {
      ...RecordCall
    }
  }
}
    ${AlertRowFragmentDoc}
${OrderFieldsFragmentDoc}
${RecordCallFragmentDoc}`;

export function useTodayQuery(options: Omit<Urql.UseQueryArgs<TodayQueryVariables>, 'query'>) {
  return Urql.useQuery<TodayQuery, TodayQueryVariables>({ query: TodayDocument, ...options });
};
export const HeldMovesDocument = gql`
    query HeldMoves($first: Int!, $from: Date!) {
  newsletter(first: $first, from: $from, section: HOLDINGS, unread: true) {
    totalCount
    nodes {
      ...HeldMove
    }
  }
}
    ${HeldMoveFragmentDoc}`;

export function useHeldMovesQuery(options: Omit<Urql.UseQueryArgs<HeldMovesQueryVariables>, 'query'>) {
  return Urql.useQuery<HeldMovesQuery, HeldMovesQueryVariables>({ query: HeldMovesDocument, ...options });
};
export const HeldAnomaliesDocument = gql`
    query HeldAnomalies($days: Int!) {
  heldAnomalies(days: $days) {
    uncheckedSymbols
    anomalies {
      ...HeldAnomaly
    }
  }
}
    ${HeldAnomalyFragmentDoc}`;

export function useHeldAnomaliesQuery(options: Omit<Urql.UseQueryArgs<HeldAnomaliesQueryVariables>, 'query'>) {
  return Urql.useQuery<HeldAnomaliesQuery, HeldAnomaliesQueryVariables>({ query: HeldAnomaliesDocument, ...options });
};
export const TrackRecordDocument = gql`
    query TrackRecord($record: RecordKind!) {
  trackRecord(record: $record) {
    record
    pending
    ungradable
    preparing {
      done
      total
    }
    statistics {
      ...RecordEvidence
    }
  }
}
    ${RecordEvidenceFragmentDoc}`;

export function useTrackRecordQuery(options: Omit<Urql.UseQueryArgs<TrackRecordQueryVariables>, 'query'>) {
  return Urql.useQuery<TrackRecordQuery, TrackRecordQueryVariables>({ query: TrackRecordDocument, ...options });
};
export const RecordSizesDocument = gql`
    query RecordSizes {
  REAL: calls(record: REAL, first: 0) {
    totalCount
  }
  REPLAY: calls(record: REPLAY, first: 0) {
    totalCount
  }
  PRACTICE: calls(record: PRACTICE, first: 0) {
    totalCount
  }
  SIMULATED: calls(record: SIMULATED, first: 0) {
    totalCount
  }
}
    `;

export function useRecordSizesQuery(options?: Omit<Urql.UseQueryArgs<RecordSizesQueryVariables>, 'query'>) {
  return Urql.useQuery<RecordSizesQuery, RecordSizesQueryVariables>({ query: RecordSizesDocument, ...options });
};
export const RecordCallsDocument = gql`
    query RecordCalls($record: RecordKind!, $symbol: String, $action: Action, $graded: Boolean, $first: Int, $after: String) {
  calls(
    record: $record
    symbol: $symbol
    managerAction: $action
    graded: $graded
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...Page
    }
    nodes {
      ...RecordCall
    }
  }
}
    ${PageFragmentDoc}
${RecordCallFragmentDoc}`;

export function useRecordCallsQuery(options: Omit<Urql.UseQueryArgs<RecordCallsQueryVariables>, 'query'>) {
  return Urql.useQuery<RecordCallsQuery, RecordCallsQueryVariables>({ query: RecordCallsDocument, ...options });
};
export const MonthlyUsageDocument = gql`
    query MonthlyUsage {
  monthlyUsage {
    month
    usage {
      ...UsageDetail
    }
  }
}
    ${UsageDetailFragmentDoc}`;

export function useMonthlyUsageQuery(options?: Omit<Urql.UseQueryArgs<MonthlyUsageQueryVariables>, 'query'>) {
  return Urql.useQuery<MonthlyUsageQuery, MonthlyUsageQueryVariables>({ query: MonthlyUsageDocument, ...options });
};
export const UsageByUserDocument = gql`
    query UsageByUser {
  usageByUser {
    user {
      id
      name
    }
    usage {
      ...Tally
    }
  }
}
    ${TallyFragmentDoc}`;

export function useUsageByUserQuery(options?: Omit<Urql.UseQueryArgs<UsageByUserQueryVariables>, 'query'>) {
  return Urql.useQuery<UsageByUserQuery, UsageByUserQueryVariables>({ query: UsageByUserDocument, ...options });
};
export const ModelCallsDocument = gql`
    query ModelCalls($id: ID!) {
  run(id: $id) {
    id
    usage {
      ...UsageDetail
    }
    transcript {
      ...Exchange
    }
  }
}
    ${UsageDetailFragmentDoc}
${ExchangeFragmentDoc}`;

export function useModelCallsQuery(options: Omit<Urql.UseQueryArgs<ModelCallsQueryVariables>, 'query'>) {
  return Urql.useQuery<ModelCallsQuery, ModelCallsQueryVariables>({ query: ModelCallsDocument, ...options });
};
export const WatchlistDocument = gql`
    query Watchlist {
  watchlist {
    instruments {
      ...Watched
    }
  }
}
    ${WatchedFragmentDoc}`;

export function useWatchlistQuery(options?: Omit<Urql.UseQueryArgs<WatchlistQueryVariables>, 'query'>) {
  return Urql.useQuery<WatchlistQuery, WatchlistQueryVariables>({ query: WatchlistDocument, ...options });
};
export const WatchlistAddDocument = gql`
    mutation WatchlistAdd($symbol: String!) {
  result: watchlistAdd(input: {symbol: $symbol}) {
    ...WatchlistChange
  }
}
    ${WatchlistChangeFragmentDoc}`;

export function useWatchlistAddMutation() {
  return Urql.useMutation<WatchlistAddMutation, WatchlistAddMutationVariables>(WatchlistAddDocument);
};
export const WatchlistRemoveDocument = gql`
    mutation WatchlistRemove($symbol: String!) {
  result: watchlistRemove(input: {symbol: $symbol}) {
    ...WatchlistChange
  }
}
    ${WatchlistChangeFragmentDoc}`;

export function useWatchlistRemoveMutation() {
  return Urql.useMutation<WatchlistRemoveMutation, WatchlistRemoveMutationVariables>(WatchlistRemoveDocument);
};
export const WebhooksDocument = gql`
    query Webhooks {
  webhooks {
    ...WebhookCard
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhooksQuery(options?: Omit<Urql.UseQueryArgs<WebhooksQueryVariables>, 'query'>) {
  return Urql.useQuery<WebhooksQuery, WebhooksQueryVariables>({ query: WebhooksDocument, ...options });
};
export const WebhookLogDocument = gql`
    query WebhookLog($id: ID!, $first: Int, $after: String, $status: WebhookDeliveryStatus) {
  node(id: $id) {
    __typename
    id
    ... on Webhook {
      deliveries(first: $first, after: $after, status: $status) {
        totalCount
        pageInfo {
          ...Page
        }
        nodes {
          ...WebhookDeliveryRow
        }
      }
    }
  }
}
    ${PageFragmentDoc}
${WebhookDeliveryRowFragmentDoc}`;

export function useWebhookLogQuery(options: Omit<Urql.UseQueryArgs<WebhookLogQueryVariables>, 'query'>) {
  return Urql.useQuery<WebhookLogQuery, WebhookLogQueryVariables>({ query: WebhookLogDocument, ...options });
};
export const WebhookCreateDocument = gql`
    mutation WebhookCreate($input: WebhookCreateInput!) {
  result: webhookCreate(input: $input) {
    __typename
    ... on WebhookSecret {
      secret
      webhook {
        ...WebhookCard
      }
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhookCreateMutation() {
  return Urql.useMutation<WebhookCreateMutation, WebhookCreateMutationVariables>(WebhookCreateDocument);
};
export const WebhookSecretRotateDocument = gql`
    mutation WebhookSecretRotate($input: WebhookSecretRotateInput!) {
  result: webhookSecretRotate(input: $input) {
    __typename
    ... on WebhookSecret {
      secret
      webhook {
        ...WebhookCard
      }
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhookSecretRotateMutation() {
  return Urql.useMutation<WebhookSecretRotateMutation, WebhookSecretRotateMutationVariables>(WebhookSecretRotateDocument);
};
export const WebhookUpdateDocument = gql`
    mutation WebhookUpdate($input: WebhookUpdateInput!) {
  result: webhookUpdate(input: $input) {
    __typename
    ... on Webhook {
      ...WebhookCard
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhookUpdateMutation() {
  return Urql.useMutation<WebhookUpdateMutation, WebhookUpdateMutationVariables>(WebhookUpdateDocument);
};
export const WebhookPauseDocument = gql`
    mutation WebhookPause($input: WebhookPauseInput!) {
  result: webhookPause(input: $input) {
    __typename
    ... on Webhook {
      ...WebhookCard
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhookPauseMutation() {
  return Urql.useMutation<WebhookPauseMutation, WebhookPauseMutationVariables>(WebhookPauseDocument);
};
export const WebhookResumeDocument = gql`
    mutation WebhookResume($input: WebhookResumeInput!) {
  result: webhookResume(input: $input) {
    __typename
    ... on Webhook {
      ...WebhookCard
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookCardFragmentDoc}`;

export function useWebhookResumeMutation() {
  return Urql.useMutation<WebhookResumeMutation, WebhookResumeMutationVariables>(WebhookResumeDocument);
};
export const WebhookDeleteDocument = gql`
    mutation WebhookDelete($input: WebhookDeleteInput!) {
  result: webhookDelete(input: $input) {
    __typename
    ... on WebhookDeletion {
      webhookId
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useWebhookDeleteMutation() {
  return Urql.useMutation<WebhookDeleteMutation, WebhookDeleteMutationVariables>(WebhookDeleteDocument);
};
export const WebhookTestDocument = gql`
    mutation WebhookTest($input: WebhookTestInput!) {
  result: webhookTest(input: $input) {
    __typename
    ... on WebhookDelivery {
      ...WebhookDeliveryRow
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookDeliveryRowFragmentDoc}`;

export function useWebhookTestMutation() {
  return Urql.useMutation<WebhookTestMutation, WebhookTestMutationVariables>(WebhookTestDocument);
};
export const WebhookRedeliverDocument = gql`
    mutation WebhookRedeliver($input: WebhookRedeliverInput!) {
  result: webhookRedeliver(input: $input) {
    __typename
    ... on WebhookDelivery {
      ...WebhookDeliveryRow
    }
    ... on Error {
      message
    }
  }
}
    ${WebhookDeliveryRowFragmentDoc}`;

export function useWebhookRedeliverMutation() {
  return Urql.useMutation<WebhookRedeliverMutation, WebhookRedeliverMutationVariables>(WebhookRedeliverDocument);
};
export const OrderPreviewDocument = gql`
    query OrderPreview($input: OrderPreviewInput!) {
  result: orderPreview(input: $input) {
    __typename
    ... on OrderPreview {
      ...Preview
    }
    ... on Error {
      message
    }
  }
}
    ${PreviewFragmentDoc}`;

export function useOrderPreviewQuery(options: Omit<Urql.UseQueryArgs<OrderPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<OrderPreviewQuery, OrderPreviewQueryVariables>({ query: OrderPreviewDocument, ...options });
};
export const OrderWarningHeedDocument = gql`
    mutation OrderWarningHeed($id: ID!) {
  result: orderWarningHeed(input: {id: $id}) {
    __typename
    ... on OrderWarning {
      id
      outcome
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useOrderWarningHeedMutation() {
  return Urql.useMutation<OrderWarningHeedMutation, OrderWarningHeedMutationVariables>(OrderWarningHeedDocument);
};
export const OrderPlaceDocument = gql`
    mutation OrderPlace($input: OrderPlaceInput!) {
  result: orderPlace(input: $input) {
    __typename
    ... on Order {
      id
    }
    ... on Error {
      message
    }
  }
}
    `;

export function useOrderPlaceMutation() {
  return Urql.useMutation<OrderPlaceMutation, OrderPlaceMutationVariables>(OrderPlaceDocument);
};
export const DestinationDocument = gql`
    query Destination($simulated: Boolean!) {
  accountStatus(simulated: $simulated) {
    broker
    halt {
      halted
    }
  }
}
    `;

export function useDestinationQuery(options: Omit<Urql.UseQueryArgs<DestinationQueryVariables>, 'query'>) {
  return Urql.useQuery<DestinationQuery, DestinationQueryVariables>({ query: DestinationDocument, ...options });
};
export const DecisionConditionsDocument = gql`
    query DecisionConditions($id: ID!) {
  node(id: $id) {
    __typename
    id
    ... on Decision {
      changeConditions {
        text
      }
      figures {
        ...Figure
      }
    }
  }
}
    ${FigureFragmentDoc}`;

export function useDecisionConditionsQuery(options: Omit<Urql.UseQueryArgs<DecisionConditionsQueryVariables>, 'query'>) {
  return Urql.useQuery<DecisionConditionsQuery, DecisionConditionsQueryVariables>({ query: DecisionConditionsDocument, ...options });
};
export const DecideAgainDocument = gql`
    mutation DecideAgain($input: AnalysisStartInput!) {
  result: analysisStart(input: $input) {
    ...RunOrRefusal
  }
}
    ${RunOrRefusalFragmentDoc}`;

export function useDecideAgainMutation() {
  return Urql.useMutation<DecideAgainMutation, DecideAgainMutationVariables>(DecideAgainDocument);
};
export const ThesisAlertsDismissDocument = gql`
    mutation ThesisAlertsDismiss($ids: [ID!]) {
  result: thesisAlertsDismiss(input: {ids: $ids}) {
    __typename
    ... on Error {
      message
    }
  }
}
    `;

export function useThesisAlertsDismissMutation() {
  return Urql.useMutation<ThesisAlertsDismissMutation, ThesisAlertsDismissMutationVariables>(ThesisAlertsDismissDocument);
};