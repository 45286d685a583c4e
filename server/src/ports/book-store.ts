import type { Book, BookChanges, BookOrder } from '../domain/ledger/book.ts';
import type { LedgerEntry } from '../domain/ledger/ledger.ts';

/** The built-in broker's records of one account. */
export interface BookStore {
  read(): Promise<Book>;
  find(clientOrderId: string): Promise<{ order: BookOrder; fill: LedgerEntry | null } | null>;
  /** Does nothing if it has the client order id. */
  add(order: BookOrder): Promise<void>;
  /** Reads, decides and writes with everyone else shut out. */
  change(decide: (book: Book) => BookChanges): Promise<void>;
}
