import { Box } from '@mantine/core';
import { colorOf, type Tone } from './theme.ts';
import classes from './ui.module.css';

/** A picture of a figure from 0 to 1 that is also written beside it. */
export function Meter({ value, tone = 'accent' }: { value: number; tone?: Tone }) {
  return (
    <Box
      component="span"
      className={classes.meter}
      __vars={{ '--tone': colorOf(tone) }}
      aria-hidden
    >
      <span style={{ width: `${value * 100}%` }} />
    </Box>
  );
}
