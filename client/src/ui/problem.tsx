import { Text, type TextProps } from '@mantine/core';
import { colorOf } from './theme.ts';

/** Why a button did nothing, beside it, where a `Notice` would take too much room. */
export function Problem({ children, ...text }: TextProps & { children: string | null }) {
  return (
    children && (
      <Text size="xs" c={colorOf('loss')} {...text}>
        {children}
      </Text>
    )
  );
}
