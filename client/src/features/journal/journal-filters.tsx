import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFilter, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { useJournalImportQuery } from '../../api/generated.ts';
import { EMOTIONAL_TAGS } from '../../finance/trade-words.ts';
import { choicesOf, FilterSelect } from '../../ui/filter-control.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import classes from './journal.module.css';
import { ORDERS, useJournalView } from './use-journal-view.ts';

const SIDES = choicesOf({ BUY: 'Buys', SELL: 'Sells' });
const OUTCOMES = choicesOf({ WIN: 'Wins', LOSS: 'Losses', OPEN: 'Open', UNKNOWN: 'Unknown' });
const SOURCES = choicesOf({ IMPORTED: 'Imported', TYPED: 'Typed in', PAPER: 'Paper' });

function DayFilter({ label, name }: { label: string; name: 'from' | 'to' }) {
  const { inUrl, change } = useJournalView();
  // A year passes through 0002, 0020 and 0202 as it is typed, which the URL must not answer.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type="date"
      size="xs"
      label={label}
      max="9999-12-31"
      value={typed ?? inUrl[name] ?? ''}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        if (!value.startsWith('0')) change({ [name]: value || undefined });
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

/** Those that the holdings do not have. */
function TradeFilters() {
  const { inUrl, order, change } = useJournalView();
  return (
    <>
      <FilterSelect
        label="Side"
        choices={SIDES}
        value={inUrl.side}
        onChange={(side) => change({ side })}
      />
      <FilterSelect
        label="Tag"
        choices={choicesOf(EMOTIONAL_TAGS)}
        value={inUrl.tag}
        onChange={(tag) => change({ tag })}
      />
      <FilterSelect
        label="Outcome"
        choices={OUTCOMES}
        value={inUrl.outcome}
        onChange={(outcome) => change({ outcome })}
      />
      <FilterSelect
        label="Source"
        choices={SOURCES}
        value={inUrl.source}
        onChange={(source) => change({ source })}
      />
      <div className={classes.days}>
        <DayFilter label="From" name="from" />
        <DayFilter label="To" name="to" />
      </div>
      {/* Wider screens sort by the columns' titles. */}
      <NativeSelect
        hiddenFrom="sm"
        size="xs"
        label="Order"
        data={ORDERS.map(({ label }) => label)}
        value={
          ORDERS.find(({ sort, direction }) => sort === order.sort && direction === order.direction)
            ?.label
        }
        onChange={({ currentTarget }) => {
          const chosen = ORDERS[currentTarget.selectedIndex];
          change({ sort: chosen?.sort, direction: chosen?.direction });
        }}
      />
    </>
  );
}

/** A filter that a link has set, and that has no field. */
function Applied({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <Button
      variant="default"
      size="xs"
      maw="100%"
      aria-label={`${label}: remove this filter`}
      rightSection={<IconX size={13} aria-hidden />}
      onClick={onRemove}
    >
      {label}
    </Button>
  );
}

function AppliedImport({ id }: { id: string }) {
  const { change } = useJournalView();
  const [{ data }] = useJournalImportQuery({ variables: { id } });
  const file = data?.node?.__typename === 'TradeImport' ? data.node.fileName : 'one import';
  return <Applied label={`From ${file}`} onRemove={() => change({ import: undefined })} />;
}

export function JournalFilters({ accounts }: { accounts: string[] }) {
  const { inUrl, filterCount, change } = useJournalView();
  const [unfolded, { toggle }] = useDisclosure();
  const { view, symbol, account } = inUrl;
  const named = account && !accounts.includes(account) ? [...accounts, account] : accounts;
  return (
    <Group gap="xs" align="flex-end" className={classes.filters} data-unfolded={unfolded}>
      <SearchBox
        placeholder={view === 'holdings' ? 'Symbol or name' : 'Symbol, name or note'}
        value={inUrl.search}
        onChange={(search) => change({ search })}
      />
      <Button
        hiddenFrom="sm"
        variant="default"
        size="xs"
        aria-expanded={unfolded}
        leftSection={<IconFilter size={14} aria-hidden />}
        onClick={toggle}
      >
        Filters{filterCount > 0 && ` (${filterCount})`}
      </Button>
      <div className={classes.moreFilters}>
        {/* By position, since an account may have any name, even that of "All". */}
        <FilterSelect
          label="Account"
          choices={named.map((label, index) => ({ label, value: String(index) }))}
          value={account ? String(named.indexOf(account)) : undefined}
          onChange={(index) => change({ account: named[Number(index)] })}
        />
        {view !== 'holdings' && <TradeFilters />}
      </div>
      {symbol && (
        <Applied label={`Only ${symbol}`} onRemove={() => change({ symbol: undefined })} />
      )}
      {inUrl.import && view !== 'holdings' && <AppliedImport id={inUrl.import} />}
    </Group>
  );
}
