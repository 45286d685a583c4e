import { GUARDS_ADDRESSES, NEEDS_RESTART, standIn, type Fields } from './field.ts';
import * as kinds from './kinds.ts';

const READ_BY_COMMANDS = 'Each command reads it from its own environment.';

export const SERVER_FIELDS = {
  logLevel: {
    name: 'LOG_LEVEL',
    label: 'Log level',
    kind: kinds.oneOf(['debug', 'info', 'warn', 'error', 'silent']),
    default: 'warn',
    about: 'What is logged to standard error: debug, info (each request), warn, error or silent.',
  },
  host: {
    name: 'HOST',
    label: 'Address',
    kind: kinds.host,
    default: '127.0.0.1',
    about: 'The address on which the server listens. Any but loopback turns sign-in on.',
    fixed: NEEDS_RESTART,
  },
  port: {
    name: 'PORT',
    label: 'Port',
    kind: kinds.wholeNumber(0, 65_535),
    default: '4000',
    about: 'The port of the app, the API and GraphiQL. 0 takes any free one.',
    fixed: NEEDS_RESTART,
  },
  publicUrl: {
    name: 'PUBLIC_URL',
    label: 'Public address',
    kind: kinds.siteOrigin,
    about: 'Where people reach Candor through a reverse proxy. It turns sign-in on.',
    fixed: NEEDS_RESTART,
  },
  signIn: {
    name: 'SIGN_IN',
    label: 'Sign-in',
    kind: kinds.flag,
    about: 'true: ask for sign-in on loopback too. Unset: only when HOST or PUBLIC_URL needs it.',
    fixed: NEEDS_RESTART,
  },
  commandKey: {
    name: 'CANDOR_API_KEY',
    label: 'API key for commands',
    kind: kinds.candorKey,
    about: "Commands act as this key's user, within its scopes. Unset: as the owner.",
    fixed: READ_BY_COMMANDS,
  },
  commandUrl: {
    name: 'CANDOR_URL',
    label: 'Server for commands',
    kind: kinds.siteOrigin,
    about: "Commands use the server at this address. Unset: the one on this computer's data.",
    fixed: READ_BY_COMMANDS,
  },
  dataDir: {
    name: 'DATA_DIR',
    label: 'Data folder',
    kind: kinds.folder,
    about: "The embedded database's folder. Unset: candor in your system's folder for user data.",
    fixed: NEEDS_RESTART,
  },
  databaseUrl: {
    name: 'DATABASE_URL',
    label: 'Postgres server',
    kind: kinds.postgresUrl,
    about: 'A Postgres server to use instead of the embedded database.',
    fixed: NEEDS_RESTART,
  },
  useKeychain: {
    name: 'USE_KEYCHAIN',
    label: 'Use the keychain',
    kind: kinds.flag,
    default: 'true',
    about:
      "false: keep keys that are saved in the app in the database, not in your system's keychain.",
    fixed: NEEDS_RESTART,
  },
  runConcurrency: {
    name: 'RUN_CONCURRENCY',
    label: 'Runs at once',
    kind: kinds.wholeNumber(1, 200),
    default: '16',
    about: 'How many runs one process works on at once. The rest wait in the queue.',
    fixed: NEEDS_RESTART,
  },
  rateLimit: {
    name: 'API_RATE_LIMIT',
    label: 'Requests a minute',
    kind: kinds.wholeNumber(60, 100_000_000),
    about:
      'API requests a minute, for each user in each process. Unset: 6000, and no limit with neither sign-in nor a key.',
  },
  subscriptionLimit: {
    name: 'API_SUBSCRIPTION_LIMIT',
    label: 'Open subscriptions',
    kind: kinds.wholeNumber(10, 1_000_000),
    default: '2500',
    about: 'How many subscriptions one user can have open in each process.',
  },
  eventRetentionDays: {
    name: 'EVENT_RETENTION_DAYS',
    label: 'Keep events, in days',
    kind: kinds.wholeNumber(1, 3650),
    default: '30',
    about: "How far back the feed can resume. A run's own events stay for as long as the run.",
  },
  drainSeconds: {
    name: 'DRAIN_SECONDS',
    label: 'Wait at a stop, in seconds',
    kind: kinds.wholeNumber(1, 3600),
    default: '5',
    about: 'How long runs get to finish at Ctrl-C or SIGTERM. The rest go back to the queue.',
    fixed: NEEDS_RESTART,
  },
  offline: {
    name: 'OFFLINE',
    label: 'Offline',
    kind: kinds.flag,
    default: 'false',
    about: 'true: contact nothing but loopback.',
    fixed: GUARDS_ADDRESSES,
  },
  webhookAllowPrivate: {
    name: 'WEBHOOK_ALLOW_PRIVATE',
    label: 'Webhooks to private addresses',
    kind: kinds.flag,
    default: 'false',
    about: "true: let every user's webhooks post to this machine and its private networks.",
  },
  now: {
    name: 'CANDOR_NOW',
    label: 'Practice start',
    kind: kinds.pastInstant,
    about:
      'Start market time at this past instant, to practise on history. Queues and timeouts keep real time.',
    fixed: NEEDS_RESTART,
  },
} satisfies Fields;

export const MARKET_FIELDS = {
  marketDataDir: {
    name: 'MARKET_DATA_DIR',
    label: 'Market data folder',
    kind: kinds.marketFolder,
    about: 'Take real symbols from this folder, and from no live provider.',
    fixed: NEEDS_RESTART,
  },
  yahooBaseUrl: standIn('YAHOO_BASE_URL', 'Yahoo Finance'),
} satisfies Fields;
