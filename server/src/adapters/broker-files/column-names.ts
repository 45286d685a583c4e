import { DATE_ORDERS } from '../../domain/imports/reading.ts';
import { activityIn, isDealing, isStance } from './activities.ts';
import { dayInOrder } from './date-orders.ts';
import { fieldsOf, type Field, type Format } from './format.ts';
import { FORMATS } from './formats/format-table.ts';
import { headingOf, placesOf, type Heading } from './headings.ts';
import { writtenMomentIn } from './moments.ts';
import { otherSecurityReason, securityIn } from './securities.ts';
import type { Cell, SheetRow } from './sheet.ts';

const KINDS =
  'transactiontype transtype tradetype activitytype activity transaction type ordertype event typ art tipo';

const NAMES = {
  DATE: `tradedate transactiondate executiondate execdate filldate filleddate dateexecuted dealdate dateoftrade
    date datetime dateandtime tradedatetime executedat executed filledat filledtime filltime executiontime exectime
    tradetime transactiontime timestamp time activitydate orderdate purchasedate day when createdat
    datum handelstag handelsdatum ausfuhrungsdatum fecha fechaoperacion data dato dateoperation 日期`,
  TIME: `executiontime exectime tradetime filltime filledtime transactiontime time timeofday executedat filledat
    timestamp datetime uhrzeit zeit tijd heure hora ora`,
  ISIN: 'isin isincode codeisin securityisin',
  SYMBOL: `symbol ticker tickersymbol stocksymbol stockticker securitysymbol instrumentsymbol tradingsymbol sym symb
    stockcode instrumentcode securitycode epic tidm code scrip stock instrument security asset share product market
    symbole simbolo kurzel 代码`,
  SIDE: `side buysell buyorsell bs action direction tradeside orderside tradeaction orderaction operation
    instruction transcode kaufverkauf transaktion aktion richtung sens operacion operazione operacao ${KINDS}`,
  QUANTITY: `filledqty filledquantity fillqty fillquantity qtyfilled quantityfilled executedquantity executedqty
    execqty filled quantity qty shares noofshares numberofshares numshares ofshares sharecount units size volume
    anzahl stuck stuckzahl menge aantal antal quantite cantidad quantita quantidade 数量`,
  PRICE: `fillprice filledprice executionprice execprice executedprice avgfillprice averagefillprice filledavgprice
    avgprice averageprice tradeprice tprice dealprice price pricepershare priceshare shareprice unitprice
    priceperunit costpershare unitcost purchaseprice pricepaid paidprice px rate
    kurs ausfuhrungskurs preis koers prijs prix cours precio prezzo preco 价格`,
  AMOUNT: `grossamount gross tradevalue principal principalamount consideration notional amount value total
    totalamount totalvalue totalprice totalcost proceeds cost netamount net nettotal
    betrag kurswert bedrag montant importe importo valor`,
  CURRENCY: `pricecurrency tradecurrency currency currencycode ccy curr cur
    wahrung waehrung valuta munt devise divisa moneda moeda`,
  FEE_CURRENCY: 'feecurrency feescurrency feeccy commissioncurrency',
  AMOUNT_CURRENCY: 'amountcurrency totalcurrency accountcurrency settlementcurrency',
  RATE: 'exchangerate fxrate fx wechselkurs',
  ACCOUNT: `account accountname acct portfolio accountnumber accountno accountid broker
    konto depot rekening compte cuenta conto`,
  NAME: `name securityname instrumentname stockname companyname company securitydescription description security
    instrument stock product asset wertpapier bezeichnung naam nom nombre nome`,
  NOTE: 'note notes comment comments memo remark remarks notiz kommentar',
  STATUS: 'status orderstatus state',
  ASSET: 'assettype assetclass assetcategory securitytype sectype instrumenttype producttype',
  EFFECT: 'poseffect positioneffect openclose entryexit',
  KIND: `${KINDS} action`,
} satisfies Format['columns'];

const PAID_FOR =
  'transaction|trading|dealing|broker|brokerage|order|execution|exchange|clearing|regulatory|service|other|misc|fx';

const FEE_NAMES = `comms? brokerage charges? totalcharges expenses? tax taxes stamp stamptax sdrt ftt stt vat gst
  (?:${PAID_FOR})(?:costs?|charges?|expenses|tax|taxes) (?:fees|costs|taxes)(?:and)?(?:charges|costs)
  (?:order|transaktions)?gebue?hr(?:en)? (?:order)?provision(?:en)? provisie spesen entgelte?
  (?:transaktions|transactie|order)?kosten frais (?:fraisde)?courtage kurtage avgift(?:er)? gebyr prowizja
  comision(?:es)? gastos commission[ei] spese comissao comissoes corretagem 手续费 佣金 印花税 手数料`;

const FEES = new RegExp(
  '^(?!net|currency|.*(?:incl|excl|after|before|withh)).*(?:fees?|comm?iss?ions?|stampduty|levy)' +
    '(?:paid|amount|charged|total|costs?|\\d|(?:and)?(?:comms?|tax|taxes|charges))?$' +
    `|^(?:${FEE_NAMES.split(/\s+/).join('|')})$`,
);

export const ANY_FILE: Format = {
  broker: null,
  signature: [],
  columns: NAMES,
  fees: FEES,
};

/** Not `Term`, whose Long and Short are for tax. */
const STANCES = 'longshort longorshort direction side position positionside type tradetype';

const KNOWN = new Set(
  [ANY_FILE, ...FORMATS].flatMap(({ columns }) =>
    Object.values(columns).flatMap((names) => names.split(/\s+/)),
  ),
);

export function knownHeadings(cells: readonly Cell[]): number {
  const keys = cells.slice(0, 200).map((cell) => headingOf(cell).key);
  return new Set(keys.filter((key) => KNOWN.has(key))).size;
}

export function isDate(text: string): boolean {
  const date = writtenMomentIn(text)?.date;
  return Boolean(date && DATE_ORDERS.some((order) => dayInOrder(date, order)));
}

const isSide = (text: string) => isDealing(activityIn(text));

function isSecurity(text: string): boolean {
  const { symbol, isin } = securityIn(text, '');
  return (symbol ?? isin ?? otherSecurityReason(text, '')) !== null;
}

/** A heading such as `Type`, `Time` or `Security` means different things, and its values tell which. */
const SUITS: Partial<Record<Field, (values: string[], key: string) => boolean>> = {
  DATE: (values, key) => values.some(isDate) || /dat/.test(key),
  TIME: (values) => values.some((text) => (writtenMomentIn(text, true)?.clockMs ?? null) !== null),
  SYMBOL: (values, key) =>
    /sym|ticker/.test(key) || values.filter(isSecurity).length >= 0.8 * values.length,
  SIDE: (values) => values.some((text) => isSide(text) && !isStance(text)),
  QUANTITY: (values) => values.some((text) => /\d/.test(text) && !/\d:\d/.test(text)),
};

/** The column of each field, by its name and a sample of its values. */
export function guessPlaces(
  headings: readonly Heading[],
  sample: readonly SheetRow[],
): Partial<Record<Field, number>> {
  const places: Partial<Record<Field, number>> = {};
  const isFree = (column: number) => !Object.values(places).includes(column);
  const valuesAt = (column: number) => [
    ...new Set(sample.map(({ cells }) => String(cells[column] ?? '')).filter(Boolean)),
  ];
  for (const [field, names] of fieldsOf(ANY_FILE)) {
    const suits = SUITS[field] ?? (() => true);
    const named = placesOf(names, headings).filter(isFree);
    const filled = named.filter((column) => valuesAt(column).length > 0);
    places[field] =
      filled.length === 0
        ? named[0]
        : filled.find((column) => suits(valuesAt(column), headings[column]?.key ?? ''));
  }
  places.SIDE ??= [...headings.keys()].filter(isFree).find((column) => {
    const values = valuesAt(column);
    return values.filter((text) => text.length > 1 && isSide(text)).length > values.length / 2;
  });
  const holdingOnly = (names: string, suits: (text: string) => boolean) =>
    placesOf(names, headings).find(
      (column) =>
        column !== places.SIDE && valuesAt(column).length > 0 && valuesAt(column).every(suits),
    );
  places.SIDE ??= holdingOnly(NAMES.SIDE, (text) => typeof activityIn(text) === 'string');
  places.STANCE = holdingOnly(STANCES, isStance);
  return places;
}
