import { AMERICAN, type BrokerFormat } from '../format.ts';

const CODES = new Map(
  Object.entries({
    option: 'BTO STC STO BTC OEXP OASGN OEXCS OCA',
    dividend: 'CDIV MDIV SDIV LCAP SCAP',
    interest: 'INT MINT SLIP',
    transfer: 'ACH RTP DCF XENT ACATI ACATO ITRF REC WIRE',
    fee: 'GOLD AFEE DFEE',
    tax: 'DTAX',
    split: 'SPL SPR',
    merger: 'MRGS MRGC SOFF SXCH CONV CIL',
  }).flatMap(([word, codes]) => codes.split(' ').map((code) => [code, word] as const)),
);

export const ROBINHOOD: BrokerFormat = {
  ...AMERICAN,
  broker: 'Robinhood',
  report: 'Activity report',
  note: 'No times and no fees',
  signature: ['activitydate', 'instrument', 'transcode'],
  columns: {
    DATE: 'activitydate',
    SYMBOL: 'instrument',
    NAME: 'description',
    SIDE: 'transcode',
    QUANTITY: 'quantity',
    PRICE: 'price',
    AMOUNT: 'amount',
  },
  marksShorts: true,
  restate(row) {
    const description = row.text('NAME');
    const code = row.text('SIDE');
    const reinvested = /dividend reinvestment/i.test(description);
    // An S marks the shares that a split takes away.
    const [, surrendered] = /^([\d.,]+)S$/.exec(row.text('QUANTITY')) ?? [];
    return {
      NAME: description.split(/[\r\n]|CUSIP:/i)[0],
      SIDE: reinvested ? 'reinvestment' : (CODES.get(code.toUpperCase()) ?? code),
      QUANTITY: surrendered && `-${surrendered}`,
    };
  },
};
