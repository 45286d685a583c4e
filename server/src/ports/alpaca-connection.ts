/** How to reach one Alpaca paper account. */
export interface AlpacaConnection {
  keyId: string;
  secretKey: string;
  /** The paper host or a loopback server, with no trailing slash and no `/v2`. */
  baseUrl: string;
  loopback: boolean;
}
