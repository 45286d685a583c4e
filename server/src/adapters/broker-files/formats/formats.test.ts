import { describe, expect, test } from 'vitest';
import {
  readBrokerFile,
  skippedLines,
  tradeLines,
} from '../../../../test/support/read-broker-file.ts';
import type { StatedSplit } from '../../../domain/trades/trade.ts';
import { csvRecords } from '../../tables/csv-records.ts';

interface Sample {
  broker: string;
  file: string;
  accounts: string[];
  trades: string[];
  skipped: string[];
  splits?: Partial<StatedSplit>[];
}

const SAMPLES: Record<string, Sample> = {
  Robinhood: {
    broker: 'Robinhood',
    file: `Activity Date,Process Date,Settle Date,Instrument,Description,Trans Code,Quantity,Price,Amount
3/4/2024,3/4/2024,3/6/2024,ACME,"Acme\r\nCUSIP: 000000101",Sell,100,$12.50,"$1,250.00"
3/4/2024,3/4/2024,3/6/2024,ACME,"Acme\r\nCUSIP: 000000101",Buy,100,$12.00,"($1,200.00)"
3/4/2024,3/4/2024,3/5/2024,ACME,ACME 3/8/2024 Call $13.00,BTO,1,$0.40,($40.03)
3/4/2024,3/4/2024,3/6/2024,BOLT,"Bolt\nCUSIP: 000000202\nDividend Reinvestment",Buy,0.1,$9.00,($0.90)
3/4/2024,3/4/2024,3/4/2024,BOLT,Bolt,SPR,30S,,
3/4/2024,3/4/2024,3/4/2024,BOLT,Bolt,SPR,3,,
""
,,,,,,,,,This is not tax advice.`,
    accounts: ['Robinhood'],
    trades: ['2024-03-04 BUY 100 ACME 12 USD', '2024-03-04 SELL 100 ACME 12.5 USD'],
    skipped: [
      '6 An option.',
      '7 A dividend reinvestment.',
      '10 A stock split.',
      '11 A stock split.',
    ],
    splits: [{ symbol: 'BOLT', date: '2024-03-04', ratio: '0.1', addedShares: null }],
  },
  Webull: {
    broker: 'Webull',
    file: `Name,Symbol,Side,Status,Filled,Total Qty,Price,Avg Price,Time-in-Force,Placed Time,Filled Time
Acme,ACME,Sell,Cancelled,4,10,@12.00,12.05,GTC,07/01/2024 09:00:00 EDT,07/02/2024 10:00:00 EDT
Acme,ACME,Buy,Cancelled,0,10,@11.00,,DAY,02/02/2024 09:00:00 EST,
Bolt,BOLT,Short,Filled,5,5,@9.00,9.01,DAY,02/01/2024 19:30:00 EST,02/01/2024 19:30:05 EST
Acme,ACME240119C00012000,Buy,Filled,1,1,@0.50,0.50,DAY,01/05/2024 10:00:00 EST,01/05/2024 10:00:00 EST`,
    accounts: ['Webull'],
    trades: [
      '2024-02-01 00:30:05Z SHORT 5 BOLT 9.01 USD',
      '2024-07-02 14:00:00Z SELL 4 ACME 12.05 USD',
    ],
    skipped: ['3 A cancelled order.', '5 An option.'],
  },
  thinkorswim: {
    broker: 'thinkorswim',
    file: `Account Statement for 123 since 3/4/24 through 3/4/24

Cash Balance
DATE,TIME,TYPE,REF #,DESCRIPTION,Misc Fees,Commissions & Fees,AMOUNT,BALANCE
3/4/24,09:40:00,TRD,1,SOLD -200 ACME @12.50,-0.07,-1.00,"2,500.00","7,500.00"

Account Order History
Notes,,Time Placed,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,PRICE,,TIF,Status
,,3/4/24 09:39:00,STOCK,SELL,-200,TO OPEN,ACME,,,STOCK,12.50,LMT,DAY,FILLED

Account Trade History
,Exec Time,Spread,Side,Qty,Pos Effect,Symbol,Exp,Strike,Type,Price,Net Price,Order Type
,3/4/24 11:00:00,SINGLE,BUY,+1,TO OPEN,ACME,8 MAR 24,13,CALL,.40,.40,LMT
,3/4/24 10:00:00,STOCK,SELL,-10,AUTO,BOLT,,,ETF,9.00,9.00,MKT
,3/4/24 09:40:00,STOCK,SELL,-200,TO OPEN,ACME,,,STOCK,12.50,12.50,LMT

Equities
Symbol,Description,Qty,Trade Price,Mark,Mark Value
ACME,ACME INC,-200,12.50,12.40,"($2,480.00)"`,
    accounts: ['thinkorswim'],
    trades: [
      '2024-03-04 14:40:00Z SHORT 200 ACME 12.5 USD fee 1.07 USD',
      '2024-03-04 15:00:00Z SELL? 10 BOLT 9 USD',
    ],
    skipped: ['13 An option.'],
  },
  Schwab: {
    broker: 'Charles Schwab',
    file: `"Transactions for account ...123 as of 05/01/2024"
Date,Action,Symbol,Description,Quantity,Price,Fees & Comm,Amount
04/08/2024 as of 04/05/2024,Stock Split,ACME,ACME INC,"2,000",$4.00,,
04/02/2024,Reverse Split,BOLT,BOLT CORP,5,,,
04/02/2024,Reverse Split,000000202,BOLT CORP XXXREVERSE SPLIT,-100,,,
03/06/2024,Sell Short,BRK/B,BERKSHIRE,2,$400.00,$0.02,$799.98
03/05/2024,Buy to Open,ACME 03/08/2024 13.00 C,CALL ACME INC $13 EXP 03/08/24,1,$0.40,$0.66,-$40.66
03/05/2024,Sell,ABCDX,SOME INCOME FUND,10,$8.00,,$80.00
03/04/2024,Buy,ACME,ACME INC,"1,000",$12.00,,"-$12,000.00"
Transactions Total,,,,,,,"-$11,160.68"`,
    accounts: ['Charles Schwab'],
    trades: ['2024-03-04 BUY 1000 ACME 12 USD', '2024-03-06 SHORT 2 BRK-B 400 USD fee 0.02 USD'],
    skipped: [
      '3 A stock split.',
      '4 A stock split.',
      '5 A stock split.',
      '7 An option.',
      '8 A mutual or money-market fund.',
    ],
    splits: [
      { symbol: 'BOLT', ratio: '0.05' },
      { symbol: 'ACME', date: '2024-04-05', ratio: null, addedShares: '2000' },
    ],
  },
  'Fidelity, all accounts': {
    broker: 'Fidelity',
    file: `Run Date,Account,Account Number,Action,Symbol,Description,Type,Currency,Price,Quantity,Commission,Fees,Amount
03/06/2024,Individual,X00001111,YOU SOLD SHORT SALE ACME INC (ACME) (Short),ACME,ACME INC,Short,USD,12.5,-10,1,0.02,123.98
03/05/2024,Individual,X00002222,YOU BOUGHT DIVIDEND REINVEST TRUST (DRT) (Cash),DRT,DIVIDEND REINVEST TRUST,Cash,USD,20,3,,,-60
03/04/2024,Individual,X00002222,YOU BOUGHT SOME CITY 04.00000% 05/01/2040 (Cash),000000AB1,SOME CITY 04.00000% 05/01/2040,Cash,USD,98,5000,,,-4900

Date downloaded 03/07/2024 3:00 pm`,
    accounts: ['Fidelity Individual 2222', 'Fidelity Individual 1111'],
    trades: ['2024-03-05 BUY 3 DRT 20 USD', '2024-03-06 SHORT 10 ACME 12.5 USD fee 1.02 USD'],
    skipped: ['4 A bond.'],
  },
  'Fidelity, one account': {
    broker: 'Fidelity',
    file: `
Brokerage

Run Date,Action,Symbol,Security Description,Security Type,Quantity,Price ($),Commission ($),Fees ($),Accrued Interest ($),Amount ($),Settlement Date
 03/07/2024, DISTRIBUTION ACME INC (ACME) (Cash), ACME, ACME INC,Shares,20,,,,,80,
 03/05/2024, YOU BOUGHT OPENING TRANSACTION CALL (ACME) (Cash), -ACME240308C13, CALL (ACME),Cash,1,0.4,0.65,,,-40.65,03/06/2024
 03/04/2024, YOU BOUGHT ACME INC (ACME) (Cash), ACME, ACME INC,Cash,10,12,4.95,,,-124.95,03/06/2024

"The data here is for your own use, and is not an offer to buy or sell."`,
    accounts: ['Fidelity'],
    trades: ['2024-03-04 BUY 10 ACME 12 USD fee 4.95 USD'],
    skipped: ['5 A stock split.', '6 An option.'],
    splits: [{ symbol: 'ACME', addedShares: '20' }],
  },
  'Interactive Brokers, Flex query': {
    broker: 'Interactive Brokers',
    file: `ClientAccountID,AssetClass,Symbol,DateTime,Buy/Sell,Quantity,TradePrice,CurrencyPrimary,IBCommission,IBCommissionCurrency,Open/CloseIndicator,LevelOfDetail
U1,STK,BRK B,20240304;093005,SELL,-2,400,USD,-1,USD,O,EXECUTION
U1,STK,BRK B,20240304;093005,SELL,-2,400,USD,-1,USD,O,ORDER
U1,STK,ACME,20240305;100000,BUY,10,12,EUR,0.2,CHF,O,EXECUTION
U1,CASH,EUR.USD,20240305;100100,BUY,120,1.08,USD,-2,USD,,EXECUTION`,
    accounts: ['Interactive Brokers U1'],
    trades: [
      '2024-03-04 14:30:05Z SHORT 2 BRK-B 400 USD fee 1 USD',
      '2024-03-05 15:00:00Z BUY 10 ACME 12 EUR fee -0.2 CHF',
    ],
    skipped: ['5 A currency conversion.'],
  },
  'Interactive Brokers, transaction history': {
    broker: 'Interactive Brokers',
    file: `Summary,Header,Field Name,Field Value
Summary,Data,Base Currency,CHF
Transaction History,Header,Date,Account,Description,Transaction Type,Symbol,Quantity,Price,Gross Amount ,Commission,Net Amount
Transaction History,Data,2024-03-06,U1,Cash Dividend,Dividend,ACME,-,-,2.0,-,2.0
Transaction History,Data,2024-03-05,U1,BOLT CORP,Sell,BOLT,-10.0,10.0,88.0,-0.9,87.1
Transaction History,Data,2024-03-04,U1,ACME AG,Buy,ACME,4.0,50.0,-200.0,-3.0,-203.0`,
    accounts: ['Interactive Brokers U1'],
    trades: [
      '2024-03-04 BUY 4 ACME 50 CHF fee 3 CHF',
      '2024-03-05 SELL? 10 BOLT 8.8 CHF fee 0.9 CHF',
    ],
    skipped: ['4 A dividend or distribution.'],
  },
  'Interactive Brokers, activity statement': {
    broker: 'Interactive Brokers',
    file: `Account Information,Header,Field Name,Field Value
Account Information,Data,Account,U1
Trades,Header,DataDiscriminator,Asset Category,Currency,Symbol,Date/Time,Quantity,T. Price,C. Price,Proceeds,Comm/Fee,Code
Trades,Data,Order,Stocks,USD,ACME,"2024-03-04, 09:31:00","-1,000",12.5,12.4,12500,-5,C;P
Trades,Data,ClosedLot,Stocks,USD,ACME,2024-01-04,"1,000",11,,,,ST
Trades,SubTotal,,Stocks,USD,ACME,,"-1,000",,,12500,-5,
Trades,Header,DataDiscriminator,Asset Category,Currency,Symbol,Date/Time,Quantity,T. Price,,Proceeds,Comm in USD,Code
Trades,Data,Order,Forex,USD,EUR.USD,"2024-03-04, 09:35:00",100,1.08,,-108,-2,
Dividends,Header,Currency,Date,Description,Amount
Dividends,Data,USD,2024-03-05,ACME Cash Dividend,2`,
    accounts: ['Interactive Brokers U1'],
    trades: ['2024-03-04 14:31:00Z SELL 1000 ACME 12.5 USD fee 5 USD'],
    skipped: ['8 A currency conversion.'],
  },
  'Trading 212': {
    broker: 'Trading 212',
    file: `Action,Time,ISIN,Ticker,Name,No. of shares,Price / share,Currency (Price / share),Exchange rate,Total,Currency (Total),Withholding tax,Stamp duty reserve tax,Currency (Stamp duty reserve tax),Currency conversion fee,Currency (Currency conversion fee),Finra fee (EUR)
Market buy,2024-03-04 08:00:01,GB0000000017,BOLT,Bolt,100,425.00,GBX,85.00,503.25,EUR,,2.50,EUR,0.75,EUR,
Stop limit sell,2024-03-05 14:30:00.120,US0000000018,ACME,Acme,10,11.00,USD,1.10,99.83,EUR,,,,0.15,EUR,0.02
Dividend (Ordinary),2024-03-06 10:00:00,US0000000018,ACME,Acme,10,0.10,USD,Not available,0.77,EUR,0.15,,,,,
Stock split close,2024-03-07 07:00:00,GB0000000017,BOLT,Bolt,100,425.00,GBX,85.00,500.00,EUR,,,,,,
Stock split open,2024-03-07 07:00:00,GB0000000017,BOLT,Bolt,400,106.25,GBX,85.00,500.00,EUR,,,,,,`,
    accounts: ['Trading 212'],
    trades: [
      '2024-03-04 08:00:01Z BUY 100 BOLT 4.25 GBP fee 2.7625 GBP',
      '2024-03-05 14:30:00Z SELL 10 ACME 11 USD fee 0.187 USD',
    ],
    skipped: ['4 A dividend or distribution.', '5 A stock split.', '6 A stock split.'],
    splits: [{ symbol: 'BOLT', isin: 'GB0000000017', ratio: '4' }],
  },
  'DEGIRO, account statement in German': {
    broker: 'DEGIRO',
    file: `Datum,Uhrzeit,Valutadatum,Produkt,ISIN,Beschreibung,FX,Änderung,,Saldo,,Order-ID
08-03-2024,07:00,08-03-2024,3A CORP,US0000000026,"AKTIENSPLIT: Kauf 200 zu je 10,625 USD (US0000000026)",,USD,"-2125,00",USD,0,
08-03-2024,07:00,08-03-2024,3A CORP,US0000000018,"AKTIENSPLIT: Verkauf 2.000 zu je 1,0625 USD (US0000000018)",,USD,"2125,00",USD,0,
04-03-2024,16:33,04-03-2024,3A CORP,US0000000018,Währungswechsel (Einbuchung),"1,1000",USD,"2250,00",USD,0,order-1
04-03-2024,16:33,04-03-2024,3A CORP,US0000000018,DEGIRO Transaktionsgebühren und/oder Fremdkosten,,EUR,"-2,00",EUR,0,order-1
04-03-2024,16:33,04-03-2024,3A CORP,US0000000018,"Kauf 500 zu je 1,125 USD (US0000000018)",,USD,"-562,50",USD,0,order-1
04-03-2024,16:33,04-03-2024,3A CORP,US0000000018,"Kauf 1.500 zu je 1,125 USD (US0000000018)",,USD,"-1687,50",USD,0,order-1
01-03-2024,09:00,01-03-2024,888 PLC,GB0000000017,"Sell 4 888 PLC@1,096 GBX (GB0000000017)",,GBP,"43,84",GBP,0,order-2`,
    accounts: ['DEGIRO'],
    trades: [
      '2024-03-01 08:00:00Z SELL? 4 GB0000000017 10.96 GBP',
      '2024-03-04 15:33:00Z BUY 1500 US0000000018 1.125 USD fee 1.65 USD',
      '2024-03-04 15:33:00Z BUY 500 US0000000018 1.125 USD fee 0.55 USD',
    ],
    skipped: [
      '2 A stock split.',
      '3 A stock split.',
      '4 A currency conversion.',
      '5 A fee, which is counted with its trade.',
    ],
    splits: [{ isin: 'US0000000018', ratio: '0.1' }],
  },
  'DEGIRO, transactions': {
    broker: 'DEGIRO',
    file: `Date,Time,Product,ISIN,Reference exchange,Venue,Quantity,Price,,Local value,,Value,,Exchange rate,Transaction and/or third party fees,,Total,,Order ID
04-07-2024,16:00,ACME INC,US0000000018,NDQ,XNAS,-10,11.0000,USD,110.00,USD,100.00,EUR,1.1000,-2.00,EUR,98.00,EUR,order-1`,
    accounts: ['DEGIRO'],
    trades: ['2024-07-04 14:00:00Z SELL? 10 US0000000018 11 USD fee 2.2 USD'],
    skipped: [],
  },
  eToro: {
    broker: 'eToro',
    file: `Date,Type,Details,Amount,Units,Realized Equity Change,Balance,Position ID,Asset type
04/03/2024 09:00:00,Open Position,BOLT/GBX,100.00,3,0.00,0.00,11,Stocks
04/03/2024 09:00:00,SDRT,BOLT/GBX,(0.50),-,(0.50),0.00,11,Stocks
05/03/2024 15:00:00,Open Position,ACME/USD,50.00,4,0.00,0.00,12,CFD
06/03/2024 05:00:00,corp action: Split,BOLT/GBX 2:1,0.00,-,0.00,0.00,11,Stocks
07/03/2024 09:00:00,Position closed,BOLT/GBX,"1,020.00",6,920.00,0.00,11,Stocks`,
    accounts: ['eToro'],
    trades: [
      '2024-03-04 09:00:00Z BUY 3 BOLT 33.3333 USD fee 0.5 USD',
      '2024-03-07 09:00:00Z SELL 6 BOLT 170 USD',
    ],
    skipped: ['3 A fee, which is counted with its trade.', '4 A CFD.', '5 A stock split.'],
    splits: [{ symbol: 'BOLT', ratio: '2' }],
  },
  Revolut: {
    broker: 'Revolut',
    file: `Date,Ticker,Type,Quantity,Price per share,Total Amount,Currency,FX Rate
2024-03-01T08:00:00.123456Z,,CASH TOP-UP,,,$500,USD,1.08
2024-03-04T14:30:00.500Z,ACME,BUY - LIMIT,1.5,USD 12.10,USD 18.15,USD,1.08
2024-03-05T08:00:00Z,BOLT,SELL - MARKET,"0,25",€80.40,€20.10,EUR,1
2024-03-06T08:00:00Z,ACME,STOCK SPLIT,3,,$0,USD,1.08`,
    accounts: ['Revolut'],
    trades: [
      '2024-03-04 14:30:00Z BUY 1.5 ACME 12.1 USD',
      '2024-03-05 08:00:00Z SELL 0.25 BOLT 80.4 EUR',
    ],
    skipped: ['2 A transfer, deposit or withdrawal.', '5 A stock split.'],
    splits: [{ symbol: 'ACME', addedShares: '3' }],
  },
  "Candor's export": {
    broker: 'Candor',
    file: `Date,Time,Account,Symbol,ISIN,Name,Side,Quantity,Price,Currency,Fee,Fee currency,Result,Tag,Note
2024-03-04,2024-03-05T00:30:00.000Z,'=Main,ACMEX,,Acme,SHORT,1.125,12.125,USD,'-0.2,EUR,,FOMO_BUY,'+1 for patience
2024-03-04,,'=Main,,GB0000000017,,SELL,3,4.25,GBP,,,-1.5,,`,
    accounts: ['=Main'],
    trades: [
      '2024-03-04 00:30:00Z SHORT 1.125 ACMEX 12.125 USD fee -0.2 EUR',
      '2024-03-04 SELL 3 GB0000000017 4.25 GBP',
    ],
    skipped: [],
  },
};

/** With semicolons, every cell quoted, and a byte-order mark. */
function savedAgain(file: string, change: (cells: string[]) => string[]): string {
  const rows = csvRecords({ name: '', bytes: Buffer.from(file) }, ',');
  return `\uFEFF${rows.map(({ cells }) => `"${change(cells).join('";"')}"`).join('\r\n\r\n')}`;
}

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  test('gives its trades, splits and skipped rows', async () => {
    const reading = await readBrokerFile(sample.file);
    expect(reading).toMatchObject({
      broker: sample.broker,
      question: null,
      splits: sample.splits ?? [],
    });
    expect(tradeLines(reading)).toEqual(sample.trades);
    expect(skippedLines(reading)).toEqual(sample.skipped);
    expect([...new Set(reading.trades.map(({ account }) => account))]).toEqual(sample.accounts);
  });

  test('is all duplicates when saved another way and read in another zone', async () => {
    const again = savedAgain(sample.file, (cells) => cells.map((cell) => cell.toUpperCase()));
    const [clean, saved] = await Promise.all([
      readBrokerFile(sample.file),
      readBrokerFile(again, { timeZone: 'Pacific/Auckland' }),
    ]);
    const kept = ({ trades }: typeof clean) =>
      trades.map(({ fingerprint, fee }) => [fingerprint, fee]);
    expect(kept(saved)).toEqual(kept(clean));
  });
});

test.each(['Webull', 'Schwab', 'Trading 212', 'eToro', 'Revolut', 'Fidelity, all accounts'])(
  '%s is known with its columns in another order',
  async (name) => {
    const reading = await readBrokerFile(
      savedAgain(SAMPLES[name]?.file ?? '', (cells) => cells.toReversed()),
    );
    expect(reading.broker).toBe(SAMPLES[name]?.broker);
    expect(tradeLines(reading)).toEqual(SAMPLES[name]?.trades);
  },
);

test('a chosen name replaces the broker, and keeps the accounts of one file apart', async () => {
  const accountsIn = async (name: string) =>
    (await readBrokerFile(SAMPLES[name]?.file ?? '', { account: 'Mine' })).trades.map(
      ({ account }) => account,
    );
  expect(await accountsIn('Interactive Brokers, Flex query')).toEqual(['Mine', 'Mine']);
  expect(await accountsIn('Fidelity, all accounts')).toEqual([
    'Mine Individual 2222',
    'Mine Individual 1111',
  ]);
});

test("a broker's conventions give way where the file contradicts them", async () => {
  const reading = await readBrokerFile(`Date;Action;Symbol;Quantity;Price;Fees & Comm
03/04/2024;Buy;ACME;1.000;12,5;
25/04/2024;Sell;ACME;1.000;13;`);
  expect(tradeLines(reading)).toEqual([
    '2024-04-03 BUY 1000 ACME 12.5 USD',
    '2024-04-25 SELL 1000 ACME 13 USD',
  ]);
});
