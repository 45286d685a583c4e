import { ActionIcon, Button, Group } from '@mantine/core';
import {
  IconCopy,
  IconExternalLink,
  IconHistory,
  IconPencil,
  IconSparkles,
  type Icon,
} from '@tabler/icons-react';
import { useMay } from '../../api/access.tsx';
import type { DraftStatus, PostFragment } from '../../api/generated.ts';
import { PLATFORMS } from '../../finance/platforms.ts';
import { SHORTCUTS, type Shortcut } from './shortcuts.ts';
import { useReview } from './use-review.ts';

interface ToolProps {
  label: string;
  shortcut: Shortcut;
  icon: Icon;
  onClick: () => void;
}

function Tool({ label, shortcut, icon: Picture, onClick }: ToolProps) {
  const key = useMay('NEWSROOM') ? SHORTCUTS[shortcut].key : undefined;
  return (
    <ActionIcon
      variant="default"
      size={30}
      aria-label={label}
      aria-keyshortcuts={key}
      title={key ? `${label} (${key})` : label}
      onClick={onClick}
    >
      <Picture size={16} aria-hidden />
    </ActionIcon>
  );
}

export function DraftButtons({ draft }: { draft: PostFragment }) {
  const review = useReview();
  const mayReview = useMay('NEWSROOM');
  const { id, status, composerUrl } = draft;
  const statusButton = (label: string, to: DraftStatus) => (
    <Button
      key={label}
      variant={to === 'APPROVED' && draft.obstacles.length === 0 ? 'filled' : 'default'}
      size="xs"
      px="xs"
      // The second half of a double click would land on the button that has taken this one's place.
      onClick={({ detail }) => detail <= 1 && void review.setStatus(draft, to)}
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
                onClick={() => review.startEditing(id)}
              />
              <Tool
                label="Reprompt"
                shortcut="reprompt"
                icon={IconSparkles}
                onClick={() => review.open({ kind: 'reprompt', id })}
              />
            </>
          )}
          <Tool
            label="History"
            shortcut="history"
            icon={IconHistory}
            onClick={() => review.open({ kind: 'history', id })}
          />
          <Tool
            label="Copy"
            shortcut="copy"
            icon={IconCopy}
            onClick={() => void review.copy(draft)}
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
            onClick={() => review.open({ kind: 'posted', id })}
          >
            {draft.postedRevision === draft.revision ? 'Set the link' : 'Mark as posted'}
          </Button>
        </Group>
      )}
    </>
  );
}
