import { PRESET_NAMES } from '../domain/limits/presets.ts';
import { DETECTORS } from '../domain/moves/move.ts';
import { MODEL_ROLES, type ModelRole } from '../ports/language-model.ts';
import * as kinds from './kinds.ts';

export interface Field<Value> {
  name: string;
  kind: kinds.Kind<Value>;
  about: string;
}

export interface DefaultedField<Value> extends Field<Value> {
  default: string;
}

const optional = <Value>(name: string, kind: kinds.Kind<Value>, about: string): Field<Value> => ({
  name,
  kind,
  about,
});

const defaulted = <Value>(
  name: string,
  kind: kinds.Kind<Value>,
  value: string,
  about: string,
): DefaultedField<Value> => ({
  name,
  kind,
  default: value,
  about,
});

const seconds = kinds.wholeNumber(1, 3600);

/** Every setting. Validation, `.env.example` and the manual's table all come from here. */
export const FIELDS = {
  host: defaulted(
    'HOST',
    kinds.loopbackHost,
    '127.0.0.1',
    'The loopback address on which the server listens.',
  ),
  port: defaulted(
    'PORT',
    kinds.wholeNumber(0, 65_535),
    '4000',
    'The port of the app, the API and GraphiQL. 0 takes any free one.',
  ),
  dataDir: optional(
    'DATA_DIR',
    kinds.folder,
    "The embedded database's folder. Unset: candor in your system's folder for user data.",
  ),
  databaseUrl: optional(
    'DATABASE_URL',
    kinds.postgresUrl,
    'A Postgres server to use instead of the embedded database.',
  ),
  runConcurrency: defaulted(
    'RUN_CONCURRENCY',
    kinds.wholeNumber(1, 200),
    '16',
    'How many runs one process works on at once. The rest wait in the queue.',
  ),
  runTimeoutSeconds: defaulted(
    'RUN_TIMEOUT_SECONDS',
    kinds.wholeNumber(1, 21_600),
    '1800',
    "A run's deadline, from when a worker takes it up. Finished steps are kept.",
  ),
  logLevel: defaulted(
    'LOG_LEVEL',
    kinds.oneOf(['warn', 'error', 'silent']),
    'warn',
    'What is logged to standard error: warn, error or silent.',
  ),

  marketDataDir: optional(
    'MARKET_DATA_DIR',
    kinds.marketFolder,
    'Take real symbols from this folder, and from no live provider.',
  ),
  offline: defaulted('OFFLINE', kinds.flag, 'false', 'true: contact nothing but loopback.'),
  now: optional(
    'CANDOR_NOW',
    kinds.pastInstant,
    'Start market time at this past instant, to practise on history. Queues and timeouts keep real time.',
  ),
  marketTimeoutSeconds: defaulted(
    'MARKET_TIMEOUT_SECONDS',
    seconds,
    '15',
    'The deadline of one call to a market data source.',
  ),
  yahooBaseUrl: optional(
    'YAHOO_BASE_URL',
    kinds.loopbackUrl,
    'A loopback server that stands in for Yahoo Finance, for tests.',
  ),
  detector: defaulted(
    'MOVE_DETECTOR',
    kinds.oneOf(DETECTORS),
    'ABNORMAL_RETURN',
    'What makes a day unusual: ABNORMAL_RETURN, or PRICE_Z_SCORE for a 20-day z-score over 2.',
  ),

  maxPosition: defaulted(
    'RISK_MAX_POSITION',
    kinds.fraction,
    '0.1',
    'The largest position, as a fraction of equity.',
  ),
  maxInvested: defaulted(
    'RISK_MAX_INVESTED',
    kinds.fraction,
    '0.8',
    'The most that all positions together may be, as a fraction of equity.',
  ),
  minCash: defaulted(
    'RISK_MIN_CASH',
    kinds.fraction,
    '0.1',
    'The least cash that a buy must leave, as a fraction of equity.',
  ),
  volatilityBudget: defaulted(
    'RISK_VOLATILITY_BUDGET',
    kinds.fraction,
    '0.02',
    "The most that a position's size times its annual volatility may be.",
  ),

  maxOrder: defaulted('ORDER_MAX_USD', kinds.amount, '10000', 'The largest buy order.'),
  maxDailyBuys: defaulted(
    'ORDER_MAX_DAILY_USD',
    kinds.amount,
    '50000',
    "The most that one account's buys of a day may come to, open ones included.",
  ),
  decisionMaxAgeHours: defaulted(
    'ORDER_DECISION_MAX_AGE_HOURS',
    kinds.wholeNumber(1, 720),
    '24',
    'How long a decision can become an order, in market time.',
  ),
  decisionMaxDrift: defaulted(
    'ORDER_DECISION_MAX_DRIFT',
    kinds.fraction,
    '0.05',
    "How far the price may have moved from a decision's, either way, for its order.",
  ),
  ordersHalted: defaulted(
    'ORDERS_HALTED',
    kinds.flag,
    'false',
    "true: refuse everyone's new orders.",
  ),

  alpacaKeyId: optional(
    'ALPACA_API_KEY',
    kinds.apiKey,
    "The key id of an Alpaca paper account, for the owner's orders. Unset: the built-in broker.",
  ),
  alpacaSecretKey: optional('ALPACA_SECRET_KEY', kinds.apiKey, "That account's secret key."),
  alpacaBaseUrl: defaulted(
    'ALPACA_BASE_URL',
    kinds.alpacaUrl,
    kinds.ALPACA_PAPER_URL,
    "Alpaca's paper host, or a loopback server that stands in for it. The live host is refused.",
  ),

  modelBaseUrl: optional(
    'LLM_BASE_URL',
    kinds.url,
    'Any OpenAI-compatible endpoint. Unset: the RULES engine.',
  ),
  modelApiKey: optional('LLM_API_KEY', kinds.apiKey, "That endpoint's key, if it needs one."),
  model: optional('LLM_MODEL', kinds.text, 'The model for every role that names none of its own.'),
  modelTimeoutSeconds: defaulted(
    'LLM_TIMEOUT_SECONDS',
    seconds,
    '300',
    'The deadline of one model call, not counting its waits for a limit.',
  ),
  modelIdleSeconds: defaulted(
    'LLM_IDLE_SECONDS',
    seconds,
    '120',
    'The longest silence within one model call.',
  ),
  modelPrices: optional(
    'LLM_PRICES',
    kinds.modelPrices,
    'Your own prices in USD for a million input and output tokens, such as qwen3:8b=0/0,my-model=0.15/0.6.',
  ),
  runBudget: optional(
    'BUDGET_RUN_USD',
    kinds.amount,
    'The most that one run may spend on models. Unset: no limit.',
  ),
  dayBudget: optional(
    'BUDGET_DAY_USD',
    kinds.amount,
    'The most that all runs and chats may spend in one UTC day. Unset: no limit.',
  ),

  embeddingModel: optional(
    'LLM_EMBEDDING_MODEL',
    kinds.text,
    'An embedding model, to search memories by meaning. Unset: by their words.',
  ),
  embeddingBaseUrl: optional(
    'LLM_EMBEDDING_BASE_URL',
    kinds.url,
    "The embedding model's own endpoint. It is never sent LLM_API_KEY.",
  ),
  embeddingApiKey: optional(
    'LLM_EMBEDDING_API_KEY',
    kinds.apiKey,
    "The embedding model's own key.",
  ),
  mem0ApiKey: optional(
    'MEM0_API_KEY',
    kinds.apiKey,
    "Copy memories to Mem0's service and search them there. They then leave this machine.",
  ),
  mem0BaseUrl: optional(
    'MEM0_BASE_URL',
    kinds.loopbackUrl,
    'A loopback server that stands in for Mem0, for tests.',
  ),
};

export function roleFields(role: ModelRole) {
  const prefix = `LLM_${role.toUpperCase()}`;
  return {
    model: optional(`${prefix}_MODEL`, kinds.text, `The ${role}'s own model.`),
    baseUrl: optional(
      `${prefix}_BASE_URL`,
      kinds.url,
      `The ${role}'s own endpoint. It is never sent LLM_API_KEY.`,
    ),
    apiKey: optional(`${prefix}_API_KEY`, kinds.apiKey, `The ${role}'s own key.`),
  };
}

const atOnce = kinds.wholeNumber(1, 1000);
/** Each request is a row to be counted, so a larger limit is best left unset. */
const requests = kinds.wholeNumber(1, 100_000);
const preset = kinds.oneOf(PRESET_NAMES);

/** One role's limits, or with null those of every role that has no endpoint of its own. */
export function limitFields(role: ModelRole | null) {
  const prefix = role ? `LLM_${role.toUpperCase()}` : 'LLM';
  const target = role ? `the ${role}'s model` : 'a model';
  const most = (when: string) =>
    `The most requests to ${target} ${when}.${role ? '' : ' Unset: no limit until a 429 teaches one.'}`;
  return {
    preset: optional(
      `${prefix}_LIMIT_PRESET`,
      preset,
      role
        ? `Ready-made limits for ${target}.`
        : `Ready-made limits: ${PRESET_NAMES.join(', ')}. A number that you set beats them.`,
    ),
    concurrency: optional(`${prefix}_MAX_CONCURRENT`, atOnce, most('at once')),
    perMinute: optional(`${prefix}_MAX_PER_MINUTE`, requests, most('in any minute')),
    perDay: optional(`${prefix}_MAX_PER_DAY`, requests, most('in any 24 hours')),
  };
}

export const ALL_FIELDS: (Field<unknown> | DefaultedField<unknown>)[] = [
  ...Object.values(FIELDS),
  ...Object.values(limitFields(null)),
  ...MODEL_ROLES.flatMap((role) => Object.values({ ...roleFields(role), ...limitFields(role) })),
];
