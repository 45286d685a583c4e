import { ActionIcon, Button, Group } from '@mantine/core';
import {
  IconCopy,
  IconExternalLink,
  IconHistory,
  IconPencil,
  type Icon,
} from '@tabler/icons-react';
import { useMay } from '../../api/access.tsx';
import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { useReviewRef } from './review-context.tsx';
import { SHORTCUTS, type Shortcut } from './shortcuts.ts';

interface ToolProps {
  label: string;
  shortcut: Shortcut;
  /** In place of the label, for a tool whose picture is well known. */
  icon?: Icon;
  onClick: () => void;
}

function Tool({ label, shortcut, icon: Picture, onClick }: ToolProps) {
  const key = useMay('NEWSROOM') ? SHORTCUTS[shortcut].key : undefined;
  const button = {
    variant: 'default',
    'aria-keyshortcuts': key,
    title: key ? `${label} (${key})` : label,
    onClick,
  };
  return Picture ? (
    <ActionIcon {...button} size={30} aria-label={label}>
      <Picture size={16} aria-hidden />
    </ActionIcon>
  ) : (
    <Button {...button} size="xs" px="xs">
      {label}
    </Button>
  );
}

export function DraftButtons({ draft }: { draft: PostFragment }) {
  const review = useReviewRef();
  const mayReview = useMay('NEWSROOM');
  const { id, status, composerUrl } = draft;
  const statusButton = (label: string, to: DraftStatus) => (
    <Button
      key={label}
      variant={to === 'APPROVED' && draft.obstacles.length === 0 ? 'filled' : 'default'}
      size="xs"
      px="xs"
      // The second half of a double click would land on the button that has taken this one's place.
      onClick={({ detail }) => detail <= 1 && void review.current.setStatus(draft, to)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Group justify="space-between" gap={6}>
        {mayReview && (
          <Group gap={6}>
            {status === 'PENDING'
              ? [statusButton('Approve', 'APPROVED'), statusButton('Decline', 'DECLINED')]
              : statusButton('Reopen', 'PENDING')}
          </Group>
        )}
        <Group gap={4}>
          {mayReview && (
            <>
              <Tool
                label="Edit"
                shortcut="edit"
                icon={IconPencil}
                onClick={() => review.current.startEditing(id)}
              />
              <Tool
                label="Reprompt"
                shortcut="reprompt"
                onClick={() => review.current.open({ kind: 'reprompt', id })}
              />
            </>
          )}
          <Tool
            label="History"
            shortcut="history"
            icon={IconHistory}
            onClick={() => review.current.open({ kind: 'history', id })}
          />
          <Tool
            label="Copy"
            shortcut="copy"
            icon={IconCopy}
            onClick={() => void review.current.copy(draft)}
          />
        </Group>
      </Group>
      {mayReview && composerUrl && (
        <Group gap={6}>
          <Button
            component="a"
            size="xs"
            px="xs"
            href={composerUrl}
            target="_blank"
            rel="noopener noreferrer"
            rightSection={<IconExternalLink size={14} aria-hidden />}
          >
            Open in {PLATFORMS[draft.platform].label}
          </Button>
          <Button
            variant="default"
            size="xs"
            px="xs"
            onClick={() => review.current.open({ kind: 'posted', id })}
          >
            {draft.postedRevision === draft.revision ? 'Set the link' : 'Mark as posted'}
          </Button>
        </Group>
      )}
    </>
  );
}
