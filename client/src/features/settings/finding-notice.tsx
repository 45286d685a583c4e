import { Button, Group, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { CheckOutcome, TestFindingFragment } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { colorOf } from '../../ui/theme.ts';
import classes from './settings.module.css';

const TITLES: Record<Exclude<CheckOutcome, 'OK'>, string> = {
  NOT_SET: 'Nothing to test',
  BAD_SETTING: 'A setting needs correcting',
  OFFLINE: 'Candor is offline',
  UNREACHABLE: 'It cannot be reached',
  WRONG_PATH: 'Wrong path',
  BAD_KEY: 'The key does not work',
  UNKNOWN_MODEL: 'Unknown model',
  NO_CREDIT: 'No credit or quota left',
  RATE_LIMITED: 'Too many requests',
  NOT_THE_API: 'That is not the API',
  TIMEOUT: 'No answer in time',
  UNUSABLE_REPLY: 'The reply cannot be used',
  FAILING: 'It failed',
};

interface Props {
  finding: TestFindingFragment;
  onUse: (setting: string, value: string) => void;
}

export function FindingNotice({ finding, onUse }: Props) {
  const { outcome, fault, message, setting, suggestions } = finding;
  if (outcome === 'OK') {
    return (
      <Group gap={6} wrap="nowrap" align="flex-start">
        <IconCircleCheck size={18} color={colorOf('gain')} className={classes.mark} aria-hidden />
        <Text size="sm" className={classes.wraps}>
          {message}
        </Text>
      </Group>
    );
  }
  const offers = setting !== null && suggestions.length > 0 && (
    <Group gap="xs">
      {suggestions.map((value) => (
        <Button key={value} variant="default" size="xs" onClick={() => onUse(setting, value)}>
          Use {value}
        </Button>
      ))}
    </Group>
  );
  return (
    <Notice kind={fault ? 'failure' : 'info'} title={TITLES[outcome]} action={offers}>
      <span className={classes.wraps}>{message}</span>
    </Notice>
  );
}
