import { quotingUnitOf } from '../../../domain/money/minor-units.ts';
import type { DecimalMark } from '../../tables/number-spellings.ts';
import { isNear, readingsOf } from '../figures.ts';
import type { Format, Restated, BrokerFormat } from '../format.ts';
import type { Row } from '../row.ts';

const COLUMNS = {
  DATE: 'date datum fecha data dato',
  TIME: 'time tijd uhrzeit zeit heure hora ora czas tid cas',
  NAME: 'product produkt produit producto produto prodotto',
  ISIN: 'isin codeisin',
};

const DEGIRO = {
  broker: 'DEGIRO',
  timeZone: 'Europe/Amsterdam',
  dateOrder: 'DAY_FIRST',
  order: 'NEWEST_FIRST',
  costSign: -1,
} satisfies Partial<Format>;

const DESCRIPTION =
  'description omschrijving beschreibung descripcion descricao descrizione opis popis beskrivning beskrivelse';
const CHANGE =
  'change mutatie anderung mouvements variacion mudanca montante variazioni zmiana pohyb andring';

/** `Koop 1 @ 33,9 USD` or `Kauf 1 zu je 33,9 USD`, after any `CORPORATE ACTION:`. */
const DEAL =
  /^(?:([^:@]+): ?)?(?:(\p{L}+) )?(\d[\d.,'’]*(?: \d{3}\b[\d.,]*)*)(?: [^@]*?)?(?:@| zu je) ?(\d[\d.,'’ ]*) ([A-Z]{3})\b/iu;

/** An id that is too long for its line is cut after this many characters. */
const ORDER_ID_LENGTH = 18;

function dealIn(row: Row): Restated {
  const product = row.text('NAME');
  const description = row.text('SIDE').replace(/\s+/g, ' ').slice(0, 300);
  const [, action, verb = '', shares = '', price = '', currency = ''] =
    DEAL.exec(description.replace(product, '')) ?? [];
  if (shares === '') return {};

  // A description follows its own language, whatever a spreadsheet did to the other cells.
  const amount = row.number('AMOUNT') ?? 0;
  const usual: DecimalMark = /^(?:buy|sell)$/i.test(verb) ? '.' : ',';
  const other = usual === '.' ? ',' : '.';
  const [quantities = [], prices = []] = [shares, price].map((digits) => {
    const readings = readingsOf(digits);
    return [readings[usual], readings[other]].filter((value) => value !== null);
  });
  const pairs = quantities.flatMap((QUANTITY) => prices.map((PRICE) => ({ QUANTITY, PRICE })));
  const gross = Math.abs(amount) * quotingUnitOf(currency, 'EQUITY').perMajor;
  const deal = pairs.find(({ QUANTITY, PRICE }) => isNear(QUANTITY * PRICE, gross)) ?? pairs[0];
  if (!deal) return { SIDE: verb, QUANTITY: shares, PRICE: price };
  if (action === undefined) return { ...deal, SIDE: verb, CURRENCY: currency };
  // A corporate action is booked as a sale of the old shares and a purchase of the new.
  return { SIDE: `corporate action: ${action}`, QUANTITY: deal.QUANTITY * (amount > 0 ? -1 : 1) };
}

export const DEGIRO_STATEMENT: BrokerFormat = {
  ...DEGIRO,
  report: 'Account statement',
  note: 'ISINs and no symbols. Headings in English, Dutch, German, French, Spanish, Portuguese, Italian or Polish. Fee rows join their trades by order id',
  signature: [COLUMNS.DATE, COLUMNS.NAME, COLUMNS.ISIN, DESCRIPTION, CHANGE],
  columns: {
    ...COLUMNS,
    SIDE: DESCRIPTION,
    AMOUNT: CHANGE,
    RATE: 'fx tipo taxadecambio t borsa kurs kurz',
    ORDER_ID: 'orderid idordre idorden iddaordem idordine identyfikatorzlecenia idobjednavky',
  },
  feeRows:
    /kost|cost|fee|frais|courtage|comis|commis|geb.hr|tax|belasting|steuer|duty|op.at|poplat|avgift/i,
  rateIn: 'MAJOR_UNITS',
  restate: (row) => ({ ...dealIn(row), ORDER_ID: row.text('ORDER_ID').slice(0, ORDER_ID_LENGTH) }),
};

const QUANTITY = 'quantity aantal anzahl quantite numero cantidad quantidade quantita liczba';
const LOCAL_VALUE =
  'localvalue lokalewaarde wertinlokalwahrung montantdeviselocale valorlocal valorelocale wartosclokalna';

export const DEGIRO_TRANSACTIONS: BrokerFormat = {
  ...DEGIRO,
  report: 'Transactions',
  note: 'ISINs and no symbols. Headings as in the account statement',
  signature: [COLUMNS.DATE, COLUMNS.NAME, COLUMNS.ISIN, QUANTITY, LOCAL_VALUE],
  columns: {
    ...COLUMNS,
    QUANTITY,
    PRICE: 'price koers kurs cours precio precos preco quotazione',
    AMOUNT: LOCAL_VALUE,
    RATE: 'exchangerate wisselkoers wechselkurs tauxdechange tipodecambio taxadecambio tassodicambio kurswymiany',
  },
  fees: /^(?:transact|transakt|autofx|frais|costes|custos|costi|commissioni|op.ata)/,
  rateIn: 'QUOTED_UNITS',
};
