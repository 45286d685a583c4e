import type { ColumnRole, TradeImportStage } from '../../api/generated.ts';
import { counted } from '../../finance/vocabulary.ts';

export const tradesText = (count: number) => counted(count, 'trade');
export const rowsText = (count: number) => counted(count, 'row');

export const STAGES: Record<TradeImportStage, string> = {
  READING: 'Reading the file',
  COMPARING: 'Looking for trades that you already have',
  STORING: 'Storing the new trades',
  MATCHING: 'Fetching their prices and splits',
};

export const ROLES: { value: ColumnRole; label: string }[] = [
  { value: 'DATE', label: 'Date' },
  { value: 'TIME', label: 'Time' },
  { value: 'SYMBOL', label: 'Symbol' },
  { value: 'ISIN', label: 'ISIN' },
  { value: 'NAME', label: 'Name' },
  { value: 'SIDE', label: 'Buy or sell' },
  { value: 'QUANTITY', label: 'Quantity' },
  { value: 'PRICE', label: 'Price' },
  { value: 'AMOUNT', label: 'Total amount' },
  { value: 'CURRENCY', label: 'Currency' },
  { value: 'FEE', label: 'Fee' },
  { value: 'ACCOUNT', label: 'Account' },
  { value: 'NOTE', label: 'Note' },
];
