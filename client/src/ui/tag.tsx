import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { colorOf, type Tone } from './theme.ts';
import classes from './ui.module.css';

/** One row of a table that gives each value of an enum its words and its steady colour. */
export interface Look {
  label: string;
  tone: Tone;
}

interface Props {
  label: ReactNode;
  tone?: Tone;
  icon?: ReactNode;
  title?: string;
}

export function Tag({ label, tone = 'neutral', icon, title }: Props) {
  return (
    <Box
      component="span"
      className={classes.tag}
      __vars={{ '--tone': colorOf(tone) }}
      title={title}
    >
      {icon}
      {label}
    </Box>
  );
}
