import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { inspectScreens } from './inspect-screens.ts';
import { addressesOf, NO_SUBJECTS } from './screens.ts';

const ROUTES = path.resolve(import.meta.dirname, '../../../client/src/app/addresses');

const server = await startTestServer();
afterAll(() => server.stop());

inspectScreens('empty', server.url, NO_SUBJECTS);

test('every route of the app is among the screens', () => {
  const source = readdirSync(ROUTES).map((file) => readFileSync(path.join(ROUTES, file), 'utf8'));
  const routes = source.join('').match(/(?<=path: ')[^']+/g) ?? [];
  const addresses = [...addressesOf(NO_SUBJECTS).values()];
  const isShown = (route: string) => {
    const pattern = new RegExp(`^${route.replace(/\$\w+/, '[^/?]+')}(\\?|$)`);
    return addresses.some((address) => pattern.test(address));
  };
  expect(routes).toContain('/symbols/$symbol');
  expect(routes.filter((route) => !isShown(route))).toEqual([]);
});
