import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Without the alias, Vitest loads graphql twice, and each copy rejects the other's types.
  resolve: {
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }],
  },
  test: {
    env: { OFFLINE: 'true' },
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [
            '{server,client}/src/**/*.test.{ts,tsx}',
            'server/test/{adapters,pipelines,reference}/**/*.test.ts',
          ],
        },
      },
    ],
  },
});
