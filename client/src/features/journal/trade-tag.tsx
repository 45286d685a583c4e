import { Button, Group, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { Needs } from '../../api/access.tsx';
import type { TradeDetailFragment } from '../../api/generated.ts';
import { EMOTIONAL_TAGS } from '../../finance/trade-words.ts';
import { choicesOf } from '../../ui/filter-control.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useTradeEdit } from './use-trade-edit.ts';

export function TradeTag({ trade }: { trade: TradeDetailFragment }) {
  const { emotionalTag, tagReason, tagCorrected, newsContext } = trade;
  const { edit, problem } = useTradeEdit(trade.id);
  const untagged = tagCorrected
    ? 'You said that it has none.'
    : 'No rule has evidence for a tag on this trade.';
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap={6}>
          {emotionalTag ? <Tag {...EMOTIONAL_TAGS[emotionalTag]} /> : <Tag label="No tag" />}
          {tagCorrected && <Tag label="Corrected by you" tone="amber" />}
        </Group>
        <Needs scope="JOURNAL">
          <Menu position="bottom-end" shadow="md" withinPortal={false}>
            <Menu.Target>
              <Button
                variant="default"
                size="compact-xs"
                rightSection={<IconChevronDown size={13} aria-hidden />}
              >
                Change the tag
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {choicesOf(EMOTIONAL_TAGS).map(({ value, label }) => (
                <Menu.Item
                  key={value}
                  disabled={value === emotionalTag}
                  onClick={() => void edit({ emotionalTag: value }, `Tagged: ${label}`)}
                >
                  {label}
                </Menu.Item>
              ))}
              <Menu.Divider />
              <Menu.Item
                disabled={!emotionalTag}
                onClick={() => void edit({ emotionalTag: null }, 'The tag was removed')}
              >
                Remove the tag
              </Menu.Item>
              <Menu.Item
                disabled={!tagCorrected}
                onClick={() => void edit({ restoreTag: true }, 'The rules decide again')}
              >
                Let the rules decide
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </Needs>
      </Group>
      <Text size="sm">{emotionalTag ? tagReason : untagged}</Text>
      <Text size="sm" c="dimmed">
        {newsContext ? `In the news: ${newsContext}` : 'No headline is on record for that time.'}
      </Text>
      {problem && <Notice kind="failure">{problem}</Notice>}
    </>
  );
}
