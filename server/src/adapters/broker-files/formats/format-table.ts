import type { BrokerFormat } from '../format.ts';
import { CANDOR } from './candor.ts';
import { DEGIRO_STATEMENT, DEGIRO_TRANSACTIONS } from './degiro.ts';
import { ETORO } from './etoro.ts';
import { FIDELITY } from './fidelity.ts';
import { IBKR_ACTIVITY, IBKR_FLEX, IBKR_HISTORY } from './interactive-brokers.ts';
import { REVOLUT } from './revolut.ts';
import { ROBINHOOD } from './robinhood.ts';
import { SCHWAB } from './schwab.ts';
import { THINKORSWIM } from './thinkorswim.ts';
import { TRADING_212 } from './trading-212.ts';
import { WEBULL } from './webull.ts';

export const FORMATS: readonly BrokerFormat[] = [
  CANDOR,
  DEGIRO_STATEMENT,
  DEGIRO_TRANSACTIONS,
  ETORO,
  FIDELITY,
  IBKR_ACTIVITY,
  IBKR_FLEX,
  IBKR_HISTORY,
  REVOLUT,
  ROBINHOOD,
  SCHWAB,
  THINKORSWIM,
  TRADING_212,
  WEBULL,
];
