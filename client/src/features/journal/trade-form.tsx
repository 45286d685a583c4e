import { Button, Group, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useId, useState, type ChangeEvent } from 'react';
import { zoneName } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './journal.module.css';
import { DEEDS, flawsOf, type TradeDraft } from './trade-draft.ts';

/** What a trade's form needs to know of the record. */
export interface Book {
  accounts: string[];
  timeZone: string;
}

interface Props {
  book: Book;
  initial: TradeDraft;
  action: string;
  busy: boolean;
  problem: string | null;
  onSubmit: (draft: TradeDraft) => void;
  onCancel: () => void;
}

const CHOICES = choicesOf(DEEDS);

export function TradeForm({ book, initial, action, busy, problem, onSubmit, onCancel }: Props) {
  const [draft, setDraft] = useState(initial);
  const [tried, setTried] = useState(false);
  const accountList = useId();
  const flaws = flawsOf(draft);
  const field = (name: Exclude<keyof TradeDraft, 'deed' | 'daysLater'>) => ({
    value: draft[name],
    error: tried && flaws[name],
    autoComplete: 'off',
    onChange: ({ currentTarget: { value } }: ChangeEvent<HTMLInputElement>) =>
      setDraft((now) => ({ ...now, [name]: value })),
  });

  function submit() {
    setTried(true);
    const [flaw] = Object.values(flaws);
    if (flaw) announce(flaw);
    else if (!busy) onSubmit(draft);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack gap="sm">
        <div className={classes.fields}>
          <TextInput label="Symbol" placeholder="NVDA" data-autofocus {...field('symbol')} />
          <NativeSelect
            label="Side"
            data={CHOICES}
            value={draft.deed}
            onChange={({ currentTarget }) =>
              setDraft({ ...draft, deed: CHOICES[currentTarget.selectedIndex]?.value ?? 'BUY' })
            }
          />
          <TextInput label="Shares" inputMode="decimal" {...field('quantity')} />
          <TextInput
            label="Price"
            inputMode="decimal"
            placeholder="As traded"
            {...field('price')}
          />
          <TextInput label="Trading day" type="date" max="9999-12-31" {...field('tradeDate')} />
          <TextInput
            label="Time"
            type="time"
            step={initial.time ? 1 : 60}
            description={`Optional. In ${zoneName(book.timeZone)}`}
            inputWrapperOrder={['label', 'input', 'description']}
            {...field('time')}
          />
          <TextInput label="Currency" maxLength={3} {...field('currency')} />
          <TextInput label="Account" list={accountList} {...field('account')} />
          <TextInput label="Fee" inputMode="decimal" placeholder="None" {...field('fee')} />
          <TextInput
            label="Fee’s currency"
            maxLength={3}
            placeholder="The price’s"
            {...field('feeCurrency')}
          />
          <TextInput label="ISIN" placeholder="Optional" {...field('isin')} />
        </div>
        <datalist id={accountList}>
          {book.accounts.map((account) => (
            <option key={account}>{account}</option>
          ))}
        </datalist>
        {problem && <Notice kind="failure">{problem}</Notice>}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onCancel}>
            Cancel
          </Button>
          <Button type="submit" aria-disabled={busy}>
            {busy ? 'Saving…' : action}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
