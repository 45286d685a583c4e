import { Button, Group, Kbd, Text } from '@mantine/core';
import { IconArrowBackUp, IconKeyboard } from '@tabler/icons-react';
import { focusCard } from './card-focus.ts';
import classes from './drafts.module.css';
import { useReview } from './review-context.tsx';
import { SHORTCUTS } from './shortcuts.ts';

const HINTS = ['next', 'approve', 'decline', 'edit', 'reprompt', 'select'] as const;

/** Stays in view, with the last step's outcome and whatever acts on several drafts. */
export function ReviewBar() {
  const review = useReview();
  const { selection, steps } = review;
  const pending = review.drafts.filter(({ status }) => status === 'PENDING');
  const refused = review.drafts.find(({ id }) => steps.report?.refusals.has(id));
  return (
    <section className={classes.bar} aria-label="Review">
      <Group gap="xs" flex="1 1 14rem">
        {steps.report ? (
          <Text size="sm">{steps.report.text}</Text>
        ) : (
          <Group gap="sm" fz="xs" c="dimmed" visibleFrom="sm">
            {HINTS.map((name) => (
              <span key={name}>
                <Kbd size="xs" c="var(--candor-text)">
                  {SHORTCUTS[name].key}
                </Kbd>{' '}
                {name}
              </span>
            ))}
          </Group>
        )}
        {refused && (
          <Button variant="default" size="compact-xs" onClick={() => focusCard(refused.id)}>
            Show why
          </Button>
        )}
        {steps.canUndo && (
          <Button
            variant="default"
            size="compact-xs"
            leftSection={<IconArrowBackUp size={14} aria-hidden />}
            onClick={() => void review.undo()}
          >
            Undo
          </Button>
        )}
      </Group>
      <Group gap="xs">
        {selection.length > 0 && (
          <>
            <Button size="xs" onClick={() => void review.judgeSelection('APPROVED')}>
              Approve {selection.length}
            </Button>
            <Button
              variant="default"
              size="xs"
              onClick={() => void review.judgeSelection('DECLINED')}
            >
              Decline {selection.length}
            </Button>
          </>
        )}
        {selection.length + pending.length > 0 && (
          <Button
            variant="default"
            size="xs"
            onClick={() =>
              selection.length > 0 ? review.selected.clear() : review.selectPending()
            }
          >
            {selection.length > 0 ? 'Deselect' : `Select ${pending.length} pending`}
          </Button>
        )}
        <Button
          variant="default"
          size="xs"
          visibleFrom="sm"
          leftSection={<IconKeyboard size={15} aria-hidden />}
          onClick={() => review.open({ kind: 'help' })}
        >
          Keys
        </Button>
      </Group>
    </section>
  );
}
