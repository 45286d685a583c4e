import { expect, test } from 'vitest';
import { checkCombinations } from './combinations.ts';
import { Settings, type Environment } from './settings.ts';
import { signInOf } from './sign-in.ts';

const PUBLIC_URL = 'https://desk.example.com/';

test.each<[Environment, boolean]>([
  [{}, false],
  [{ HOST: '[::1]', SIGN_IN: 'false' }, false],
  [{ SIGN_IN: 'true' }, true],
  [{ HOST: '0.0.0.0' }, true],
  [{ HOST: '::' }, true],
  [{ HOST: 'desk.example.com' }, true],
  [{ PUBLIC_URL }, true],
])('with %j, sign-in is required: %s', (environment, required) => {
  expect(signInOf(new Settings(environment))).toMatchObject({ required });
});

test.each([
  ['HOST', '0.0.0.0'],
  ['PUBLIC_URL', PUBLIC_URL],
])('it cannot be turned off with %s=%s', (name, value) => {
  expect(() => checkCombinations(new Settings({ SIGN_IN: 'false', [name]: value }))).toThrow(
    `Unset SIGN_IN or ${name}.`,
  );
});

test('a public address with a path is refused', () => {
  expect(() => new Settings({ PUBLIC_URL: `${PUBLIC_URL}candor` })).toThrow('with no path');
});
