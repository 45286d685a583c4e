import { Box, Text } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { colorOf } from './theme.ts';
import classes from './ui.module.css';

const KINDS = {
  info: { tone: 'neutral', Icon: IconInfoCircle },
  caution: { tone: 'amber', Icon: IconAlertTriangle },
  warning: { tone: 'orange', Icon: IconAlertTriangle },
  failure: { tone: 'loss', Icon: IconAlertCircle },
} as const;

interface Props {
  kind?: keyof typeof KINDS;
  title?: ReactNode;
  children: ReactNode;
  action?: ReactNode;
}

/** Not an ARIA alert: the page has one live region, and `announce` speaks through it. */
export function Notice({ kind = 'info', title, children, action }: Props) {
  const { tone, Icon } = KINDS[kind];
  return (
    <Box className={classes.notice} __vars={{ '--tone': colorOf(tone) }}>
      <Icon size={18} aria-hidden />
      <div>
        {title && (
          <Text size="sm" fw={650}>
            {title}
          </Text>
        )}
        <div>{children}</div>
        {action && <Box mt="xs">{action}</Box>}
      </div>
    </Box>
  );
}
