import { Autocomplete, NativeSelect, SimpleGrid } from '@mantine/core';
import {
  useImportAccountsQuery,
  type ImportPreviewFragment,
  type ImportQuestionTopic,
} from '../../api/generated.ts';
import { zoneChoices } from '../../finance/dates.ts';
import type { Choices } from './use-import.ts';

const DATE_ORDERS = [
  { value: 'DAY_FIRST', label: 'Day first: 03/04 is 3 April' },
  { value: 'MONTH_FIRST', label: 'Month first: 03/04 is March 4' },
  { value: 'YEAR_FIRST', label: 'Year first: 24/03/04 is 4 March 2024' },
] as const;
const DECIMAL_MARKS = [
  { value: 'POINT', label: 'Point: 1,234.50' },
  { value: 'COMMA', label: 'Comma: 1.234,50' },
] as const;

const named = (values: Iterable<string>) =>
  [...new Set(values)].map((value) => ({ value, label: value }));
const CURRENCIES = named(['USD', 'EUR', 'GBP', 'GBX', ...Intl.supportedValuesOf('currency')]);
const ZONES = zoneChoices();

interface ChoiceProps<Value> {
  label: string;
  /** What it means to leave it alone. */
  unset: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
}

function Choice<Value extends string>({
  label,
  unset,
  options,
  value,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <NativeSelect
      label={label}
      data={[{ value: '', label: unset }, ...options]}
      value={value ?? ''}
      onChange={({ target }) =>
        onChange(options.find((option) => option.value === target.value)?.value ?? null)
      }
    />
  );
}

interface Props {
  preview: ImportPreviewFragment;
  choices: Choices;
  /** False: only what the file has asked, and the account and zone. */
  all: boolean;
  onChange: (choices: Choices) => void;
}

export function ImportChoices({ preview, choices, all, onChange }: Props) {
  const [{ data }] = useImportAccountsQuery();
  const { question, sheets, accounts } = preview;
  const shown = (about: ImportQuestionTopic, value: unknown) =>
    all || question?.about === about || Boolean(value);
  const unset = (about: ImportQuestionTopic) =>
    question?.about === about ? 'Choose one' : 'As the file shows';
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
      {sheets.length > 1 && (
        <Choice
          label="Sheet"
          unset={unset('SHEET')}
          options={named(sheets)}
          value={choices.sheet}
          onChange={(sheet) => onChange({ sheet, columns: null })}
        />
      )}
      {shown('DATE_ORDER', choices.dateOrder) && (
        <Choice
          label="Dates"
          unset={unset('DATE_ORDER')}
          options={DATE_ORDERS}
          value={choices.dateOrder}
          onChange={(dateOrder) => onChange({ dateOrder })}
        />
      )}
      {shown('DECIMAL_MARK', choices.decimalMark) && (
        <Choice
          label="Decimal mark"
          unset={unset('DECIMAL_MARK')}
          options={DECIMAL_MARKS}
          value={choices.decimalMark}
          onChange={(decimalMark) => onChange({ decimalMark })}
        />
      )}
      {shown('CURRENCY', choices.currency) && (
        <Choice
          label="Currency of prices"
          unset={unset('CURRENCY')}
          options={CURRENCIES}
          value={choices.currency}
          onChange={(currency) => onChange({ currency })}
        />
      )}
      {(preview.timeZone ?? choices.timeZone) && (
        <Choice
          label="Time zone of the file"
          unset={choices.timeZone ? 'The broker’s, else yours' : `${preview.timeZone} (default)`}
          options={ZONES}
          value={choices.timeZone}
          onChange={(timeZone) => onChange({ timeZone })}
        />
      )}
      <Autocomplete
        label="Account name"
        description="Buys and sells match only within one account."
        inputWrapperOrder={['label', 'input', 'description']}
        placeholder={accounts.slice(0, 3).join(', ')}
        data={data?.tradeAccounts ?? []}
        limit={10}
        value={choices.account ?? ''}
        onChange={(account) => onChange({ account })}
      />
    </SimpleGrid>
  );
}
