import { Button } from '@mantine/core';
import { IconChecks, IconFilterOff, IconPencil } from '@tabler/icons-react';
import { Needs } from '../../api/access.tsx';
import { NoSymbolMatch } from '../../finance/symbol-filter.tsx';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { useDraftFilter } from './use-draft-filter.ts';

export function NoDrafts() {
  const { filter, clear } = useDraftFilter();
  const { status, persona, platform, symbol } = filter;
  const showAll = (
    <Button variant="default" onClick={clear}>
      Show all drafts
    </Button>
  );
  if (status === 'PENDING' && !persona && !platform && !symbol)
    return (
      <Empty icon={IconChecks} title="Nothing to review" action={showAll}>
        New drafts appear here as soon as they are written.
      </Empty>
    );
  if (status || persona || platform)
    return (
      <Empty icon={IconFilterOff} title="No drafts match" action={showAll}>
        None passes all of these filters.
      </Empty>
    );
  if (symbol) return <NoSymbolMatch what="drafts" />;
  return (
    <Empty
      icon={IconPencil}
      title="No drafts yet"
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
      Posts are drafted when a scan finds an unusual move, or someone has one explained.
    </Empty>
  );
}
