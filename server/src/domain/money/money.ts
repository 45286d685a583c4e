/** A decimal amount in major units (pounds, never pence), with its ISO 4217 currency. */
export interface Money {
  amount: string;
  currency: string;
}
