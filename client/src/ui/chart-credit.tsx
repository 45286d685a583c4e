import { Text } from '@mantine/core';

/** The library's licence asks for this on each chart. */
export function ChartCredit() {
  return (
    <span>
      Chart by{' '}
      <Text
        inherit
        component="a"
        td="underline"
        c="dimmed"
        href="https://www.tradingview.com/"
        target="_blank"
        rel="noopener noreferrer"
        title="TradingView Lightweight Charts™, © TradingView, Inc."
      >
        TradingView
      </Text>
    </span>
  );
}
