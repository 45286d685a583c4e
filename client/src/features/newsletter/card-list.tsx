import { Button, Text, Title } from '@mantine/core';
import { IconFilterOff, IconNews } from '@tabler/icons-react';
import { Needs } from '../../api/access.tsx';
import type { NewsletterCardFragment, NewsletterQuery } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Pager } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Card } from './card.tsx';
import { PAGE_SIZE, SECTIONS, useFilters } from './use-newsletter.ts';

function NoCards() {
  const { filtered, clear } = useFilters();
  return (
    <Panel title="No cards" untitled>
      {filtered ? (
        <Empty
          icon={IconFilterOff}
          title="No card matches"
          action={
            <Button variant="default" onClick={clear}>
              Clear the filters
            </Button>
          }
        >
          Nothing on record passes all of these filters.
        </Empty>
      ) : (
        <Empty
          icon={IconNews}
          title="Nothing has moved yet"
          action={
            <>
              <Needs scope="NEWSROOM">
                <LinkButton to="/newsroom">Scan for moves</LinkButton>
              </Needs>
              <LinkButton to="/explain" variant="default">
                Explain a move
              </LinkButton>
            </>
          }
        >
          Each unusual move that a scan finds, or that anyone has explained, gets a card here. What
          you hold or watch comes first.
        </Empty>
      )}
    </Panel>
  );
}

const groupOf = ({ week, section }: NewsletterCardFragment) => `${week} ${section}`;

export function CardList({ page }: { page: NewsletterQuery['newsletter'] }) {
  if (page.totalCount === 0) return <NoCards />;
  // One flat list, so that a card keeps its focus when it changes section.
  const items = page.nodes.flatMap((card, index) => {
    const before = page.nodes[index - 1];
    const heading = (!before || groupOf(before) !== groupOf(card)) && (
      <Title key={groupOf(card)} order={2} mt="xs">
        {SECTIONS[card.section]}{' '}
        <Text span size="sm" c="dimmed">
          · week of {formatDay(card.week)}
        </Text>
      </Title>
    );
    return [heading, <Card key={card.move.id} card={card} />];
  });
  return (
    <>
      {items}
      {items.length === 0 && <Nothing>No card is left on this page.</Nothing>}
      <Pager size={PAGE_SIZE} page={page} newestFirst={false} />
    </>
  );
}
