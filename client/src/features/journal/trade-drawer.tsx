import { ActionIcon, Drawer, Group, Text } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconSearchOff } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import {
  JournalTradeDocument,
  type JournalTradeQuery,
  type JournalTradeQueryVariables,
} from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import { sharesText } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { deedOf, securityOf } from '../../finance/trade-words.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { accountOf, When } from './cells.tsx';
import classes from './journal.module.css';
import { TradeDetail } from './trade-detail.tsx';
import type { Book } from './trade-form.tsx';

const STEPS = [
  { by: -1, label: 'The trade above', Icon: IconChevronUp },
  { by: 1, label: 'The trade below', Icon: IconChevronDown },
];

interface Props {
  book: Book;
  /** The trades of the rows behind it, to step through. */
  listed: string[];
}

function Steps({ id, listed }: { id: string; listed: string[] }) {
  const setSearch = useSetSearch();
  const place = listed.indexOf(id);
  if (place < 0) return null;
  return STEPS.map(({ by, label, Icon }) => {
    const trade = listed[place + by];
    return (
      // Not `disabled`, which would drop the focus at the end of the list.
      <ActionIcon
        key={by}
        variant="default"
        aria-label={label}
        aria-disabled={!trade}
        data-disabled={!trade || undefined}
        onClick={() => trade && void setSearch({ trade })}
      >
        <Icon size={16} aria-hidden />
      </ActionIcon>
    );
  });
}

function OpenTrade({ id, book, listed, onClose }: Props & { id: string; onClose: () => void }) {
  const query = useRecordRefresh(
    useReading<JournalTradeQuery, JournalTradeQueryVariables>(JournalTradeDocument, { id }),
  );
  const node = query[0].data?.node;
  const trade = node?.__typename === 'Trade' ? node : null;
  return (
    <>
      <div className={classes.drawerTop}>
        <div>
          <Drawer.Title fz="lg" fw={650} lh={1.3} tabIndex={-1} data-autofocus>
            {trade
              ? `${deedOf(trade)} ${sharesText(trade.quantity)} ${securityOf(trade)}`
              : 'Trade'}
          </Drawer.Title>
          {trade && (
            <Text size="sm" c="dimmed">
              <When trade={trade} timeZone={book.timeZone} /> ·{' '}
              {[accountOf(trade), trade.name].filter(Boolean).join(' · ')}
              {trade.symbol && (
                <>
                  {' · '}
                  <SymbolLink symbol={trade.symbol} />
                </>
              )}
            </Text>
          )}
        </div>
        <Group gap={6} wrap="nowrap">
          <Steps id={id} listed={listed} />
          <Drawer.CloseButton aria-label="Close" />
        </Group>
      </div>
      <Loaded query={query} what="the trade" height={480}>
        {() =>
          trade ? (
            <TradeDetail key={trade.id} trade={trade} book={book} onDeleted={onClose} />
          ) : (
            <Empty icon={IconSearchOff} title="No such trade">
              It was deleted, its import was undone, or it belongs to another profile.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

/** The trade that the URL names, over the list. */
export function TradeDrawer(props: Props) {
  const { trade } = useSearch({ from: '/journal' });
  const setSearch = useSetSearch();
  const close = () => void setSearch({ trade: undefined });
  return (
    <Drawer.Root
      opened={!!trade}
      onClose={close}
      position="right"
      size="52rem"
      transitionProps={{ duration: 0 }}
    >
      <Drawer.Overlay backgroundOpacity={0.35} />
      <Drawer.Content>
        <Drawer.Body px={{ base: 'md', sm: 'lg' }} pt={0}>
          {trade && <OpenTrade {...props} id={trade} onClose={close} />}
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
