import { createHash, randomBytes } from 'node:crypto';

export const KEY_PREFIX = 'candor_';

export const randomToken = () => randomBytes(32).toString('base64url');
export const randomKey = () => KEY_PREFIX + randomToken();

/** 256 random bits cannot be guessed, so a fast hash with no salt is enough. */
export const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
