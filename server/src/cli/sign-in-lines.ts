import type { Candor } from '../main.ts';
import { createSetupLink } from '../services/accounts/setup.ts';

/** Only the operator reads this, which is why the link in it can make its reader the owner. */
export async function signInLines({ url, desk }: Candor): Promise<string[]> {
  const { required, publicUrl } = desk.accounts.signIn;
  if (!required) return [];
  const address = publicUrl?.origin ?? url;
  const path = await createSetupLink(desk.prisma, 'keep earlier');
  const state = `  Sign-in           on, at ${address}`;
  if (path === null) return [state];
  return [
    state,
    '',
    'Set up the owner with this link. It works once, within a day:',
    address + path,
  ];
}
