import { CloseCode } from 'graphql-ws';
import type { Extra } from 'graphql-ws/use/ws';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import type { Accounts } from '../../services/accounts/accounts.ts';
import { identify, type ConnectionParams } from '../callers/identify.ts';

/** All that a closing frame holds. The reasons are ASCII. */
const MAX_REASON_LENGTH = 123;

/** Closes a stranger's socket with the reason, and a code at which clients stop trying again. */
export async function admitSocket(
  accounts: Accounts,
  { request, socket }: Extra,
  params?: ConnectionParams,
): Promise<boolean> {
  try {
    await identify(accounts, request.headers, params);
    return true;
  } catch (error) {
    // Each operation is identified again, and reports any other failure as its own.
    if (!(error instanceof IdentityError) || error.code !== 'UNAUTHENTICATED') return true;
    socket.close(CloseCode.Unauthorized, error.message.slice(0, MAX_REASON_LENGTH));
    return false;
  }
}
