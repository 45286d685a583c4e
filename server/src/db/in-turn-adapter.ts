import { PrismaPg } from '@prisma/adapter-pg';

/**
 * Prisma loads a row's relations all at once. In a transaction they share one connection, and pg
 * has deprecated queueing statements on one, so here each waits for the one before.
 */
export class InTurnAdapter extends PrismaPg {
  override async connect() {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await start(isolationLevel);
      let last: Promise<unknown> = Promise.resolve();
      const inTurn =
        <Query, Result>(send: (query: Query) => Promise<Result>) =>
        (query: Query) => {
          const result = last.then(() => send(query));
          last = result.catch(() => {});
          return result;
        };
      transaction.queryRaw = inTurn(transaction.queryRaw.bind(transaction));
      transaction.executeRaw = inTurn(transaction.executeRaw.bind(transaction));
      return transaction;
    };
    return adapter;
  }
}
