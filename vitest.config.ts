import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

const globalSetup = 'server/test/support/template-database.ts';

const project = (name: string, include: string[], options = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

export default defineConfig({
  // Without the alias, Vitest loads graphql twice, and each copy rejects the other's types.
  resolve: {
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }],
  },
  test: {
    // A zone far from UTC, so that nothing can pass by leaning on the machine's own.
    env: { OFFLINE: 'true', TZ: 'Pacific/Auckland' },
    maxWorkers: 2,
    // Loading the server for each file would take a third of the time. So a test undoes what it changes.
    isolate: false,
    // By default V8 spends more on optimising PGlite's code than a short-lived database wins back.
    execArgv: ['--wasm-tiering-budget=100000000'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      project('unit', [
        '{server,client}/src/**/*.test.{ts,tsx}',
        '{scripts,bench}/**/*.test.ts',
        'server/test/{adapters,pipelines,reference}/**/*.test.ts',
      ]),
      project('api', ['server/test/{api,commands,database}/**/*.test.ts'], { globalSetup }),
      project('browser', ['server/test/{browser,walks}/**/*.test.ts'], { globalSetup }),
    ],
  },
});
