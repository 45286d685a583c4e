import { Command } from 'commander';
import { OUTLOOKS, type Depth, type Outlook } from '../domain/decisions/depths.ts';
import { instant, oneOf, wholeNumber } from '../settings/kinds.ts';
import { VERSION } from '../settings/version.ts';
import {
  columnChoices,
  day,
  depthName,
  enumName,
  fraction,
  listOf,
  parserOf,
} from './arguments.ts';
import { backtest, type BacktestOptions } from './backtests/backtest.ts';
import type { BackupOptions, RestoreOptions } from './backups.ts';
import { doctor, type DoctorOptions } from './doctor/doctor.ts';
import { followRun, type RunOptions } from './runs/follow-run.ts';
import { importFiles, type ImportOptions } from './imports/import-files.ts';
import { scan, type ScanOptions } from './scan.ts';
import { serve } from './serve.ts';
import { worker } from './worker.ts';

export const program = new Command('candor')
  .description('A self-hosted AI trading desk that shows its evidence and keeps score.')
  .version(VERSION)
  .exitOverride();

function runCommand(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option('--json', 'print the whole result as JSON')
    .option('--fresh', 'ask the model again, and reuse no cached reply')
    .option('--demo-trader', 'act as the demo trader instead of the owner');
}

program
  .command('serve')
  .description('Serve the app, the API and GraphiQL.')
  .option('--no-worker', 'leave runs, scans, backtests and schedules to `candor worker`')
  .action(async (options: { worker: boolean }) => void (process.exitCode = await serve(options)));

program
  .command('worker')
  .description('Do runs, scans, backtests and schedules for the servers on one Postgres.')
  .option('--port <port>', 'serve health and metrics there', parserOf(wholeNumber(0, 65_535)))
  .action(async (options: { port?: number }) => void (process.exitCode = await worker(options)));

runCommand('explain <symbol>', "Explain one day's move.")
  .option('--date <day>', 'the trading day, as YYYY-MM-DD (default: the latest)', parserOf(day))
  .option('--personas <keys>', 'voices for the drafts, such as buffett,burry, or "" for none')
  .action(async (symbol: string, options: RunOptions & { date?: string; personas?: string }) => {
    const personas = options.personas === undefined ? undefined : listOf([options.personas]);
    process.exitCode = await followRun(
      'moveExplain',
      { symbol, date: options.date, personas, fresh: options.fresh },
      options,
    );
  });

runCommand('analyze <symbols...>', 'Decide on one to five symbols.')
  .option(
    '--depth <depth>',
    'fast, pro or max; medium is pro, and expert is max (default: DEFAULT_DEPTH, or pro)',
    parserOf(depthName),
  )
  .option(
    '--outlook <outlook>',
    'day, week or month (default: DEFAULT_OUTLOOK, or week)',
    parserOf(oneOf(OUTLOOKS)),
  )
  .option(
    '--as-of <time>',
    'replay a past instant; a date alone is its midnight in UTC',
    parserOf(instant),
  )
  .option('--incognito', 'store nothing, read no portfolio, and drop the run at the end')
  .action(
    async (
      symbols: string[],
      options: RunOptions & { depth?: Depth; outlook?: Outlook; asOf?: number },
    ) => {
      const { depth = null, outlook = null, fresh, incognito } = options;
      const asOf = options.asOf === undefined ? undefined : new Date(options.asOf).toISOString();
      process.exitCode = await followRun(
        'analysisStart',
        { symbols: listOf(symbols), depth, outlook, asOf, fresh, incognito },
        options,
      );
    },
  );

program
  .command('scan [symbols...]')
  .description('Find and explain unusual days: in these symbols, or in all that are covered.')
  .option('--date <day>', 'the trading day, as YYYY-MM-DD (default: the latest)', parserOf(day))
  .option('--json', 'print the whole result as JSON')
  .action(async (symbols: string[], options: ScanOptions) => {
    process.exitCode = await scan(listOf(symbols), options);
  });

program
  .command('backtest <symbols...>')
  .description('Run the desk over a past period, against plain baselines.')
  .requiredOption('--from <day>', 'the first day, as YYYY-MM-DD', parserOf(day))
  .requiredOption('--to <day>', 'the last day', parserOf(day))
  .option('--step <step>', 'day, week or month (default: week)', parserOf(oneOf(OUTLOOKS)))
  .option(
    '--engine <engine>',
    'rules or model (default: rules)',
    parserOf(enumName(['RULES', 'MODEL'])),
  )
  .option(
    '--depth <depth>',
    'fast, pro or max (default: DEFAULT_DEPTH, or pro)',
    parserOf(depthName),
  )
  .option(
    '--outlook <outlook>',
    'day, week or month (default: the step)',
    parserOf(oneOf(OUTLOOKS)),
  )
  .option('--no-news', 'give the news analyst no headlines')
  .option('--commission <fraction>', "of each fill's value (default: 0.0005)", parserOf(fraction))
  .option('--slippage <fraction>', "of each fill's price (default: 0.0005)", parserOf(fraction))
  .option('--estimate', 'say what it would take and cost, and start nothing')
  .option('--yes', "accept a model's estimate without being asked")
  .option('--json', 'print the whole result as JSON')
  .option('--demo-trader', 'act as the demo trader instead of the owner')
  .action(async (symbols: string[], options: BacktestOptions) => {
    process.exitCode = await backtest(listOf(symbols), options);
  });

program
  .command('import <files...>')
  .description("Add the trades in brokers' CSV or XLSX files to your record.")
  .option('--preview', 'say what would be added, and store nothing')
  .option('--account <name>', "the account to put them in (default: the file's own)")
  .option('--time-zone <zone>', "of times that state none (default: the broker's, else yours)")
  .option('--currency <code>', 'of prices that state none')
  .option(
    '--date-order <order>',
    'day-first, month-first or year-first',
    parserOf(enumName(['DAY_FIRST', 'MONTH_FIRST', 'YEAR_FIRST'])),
  )
  .option('--decimal-mark <mark>', 'point or comma', parserOf(enumName(['POINT', 'COMMA'])))
  .option('--sheet <name>', "a workbook's sheet")
  .option(
    '--columns <roles>',
    'such as date=1,symbol=2,side=3,quantity=4,price=5',
    parserOf(columnChoices),
  )
  .option('--json', 'print the reports as JSON')
  .option('--demo-trader', 'act as the demo trader instead of the owner')
  .action(async (files: string[], options: ImportOptions) => {
    process.exitCode = await importFiles(files, options);
  });

program
  .command('doctor [services...]')
  .description('Test the settings and each service that is set up, and say what is wrong.')
  .option('--no-spend', 'leave out the tests that spend quota or money')
  .option('--json', 'print the findings as JSON')
  .action(async (services: string[], options: DoctorOptions) => {
    process.exitCode = await doctor(listOf(services), options);
  });

program
  .command('backup [file]')
  .description(
    'Save all data to a file, or by default to the data folder. A server may be running.',
  )
  .option('--list', 'list the backups in the data folder, and make none')
  .option('--json', 'print the result as JSON')
  .action(async (file: string | undefined, options: BackupOptions) => {
    process.exitCode = await (await import('./backups.ts')).backupCommand(file ?? null, options);
  });

program
  .command('restore <file>')
  .description('Put a backup in place of the database. Stop every server and worker first.')
  .option('--replace', 'replace the data that is there, having saved it')
  .option('--check', 'say whether the file is whole and can be restored, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, options: RestoreOptions) => {
    process.exitCode = await (await import('./backups.ts')).restoreCommand(file, options);
  });

program
  .command('mcp')
  .description("Serve the desk's tools to an MCP client, over standard input and output.")
  .option('--demo-trader', 'act as the demo trader instead of the owner')
  .action(async (options: { demoTrader?: boolean }) => {
    process.exitCode = await (await import('./mcp/mcp.ts')).serveMcp(options);
  });

const user = program.command('user').description("Manage this server's accounts, as its operator.");

user
  .command('list')
  .description('List the people who have an account.')
  .option('--json', 'print them as JSON')
  .action(async (options: { json?: boolean }) => {
    process.exitCode = await (await import('./user.ts')).listUsers(options);
  });

user
  .command('reset-password <email>')
  .description("Print a new password for a user, and end the user's sessions.")
  .option('--password-stdin', 'read the new password from standard input instead')
  .action(async (email: string, options: { passwordStdin?: boolean }) => {
    process.exitCode = await (await import('./user.ts')).resetPassword(email, options);
  });

user
  .command('setup-link')
  .description("Print a new link for the owner's first set-up, in place of earlier ones.")
  .action(async () => {
    process.exitCode = await (await import('./user.ts')).printSetupLink();
  });
