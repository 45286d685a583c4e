import { z } from 'zod';
import { InvalidInputError } from '../failures/refusals.ts';

export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 128;
const MAX_NAME_LENGTH = 80;

/** better-auth's own test at sign-in, so that no stored address fails it. */
const emailSchema = z.email().max(254);

export const normalEmail = (email: string) => email.trim().toLowerCase();
export const isEmail = (email: string) => emailSchema.safeParse(email).success;

export function checkedEmail(given: string): string {
  const email = normalEmail(given);
  if (isEmail(email)) return email;
  throw new InvalidInputError('The email must be an address such as trader@example.com.');
}

export function checkedPassword(password: string): string {
  if (password.length >= MIN_PASSWORD_LENGTH && password.length <= MAX_PASSWORD_LENGTH)
    return password;
  throw new InvalidInputError(
    `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`,
  );
}

export function checkedName(given: string, what = 'A name'): string {
  const name = given.trim();
  if (name !== '' && name.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(name)) return name;
  throw new InvalidInputError(`${what} is one line of 1 to ${MAX_NAME_LENGTH} characters.`);
}
