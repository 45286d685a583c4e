export interface Coaching {
  riskAssessment: string;
  advice: string;
  /** Only where the trader's own record warrants one. */
  warning: string | null;
  /** The latest trades behind the warning, newest first. */
  tradeIds: string[];
}
