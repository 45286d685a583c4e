import { createTheme, type CSSVariablesResolver } from '@mantine/core';
// Text colours reach 4.5:1 on every surface and on their own tint. The linters read this file too.
import TOKENS from './tokens.json';

type Scheme = 'light' | 'dark';

export type Token = keyof typeof TOKENS;
export type Tone = Exclude<Token, 'canvas' | 'surface' | 'raised' | 'border' | 'line' | 'text'>;

export const colorOf = (token: Token) => `var(--candor-${token})`;

/** For a canvas, which cannot read a CSS variable. */
export const paintOf = (token: Token, scheme: Scheme): string => TOKENS[token][scheme];

export const theme = createTheme({
  primaryColor: 'brand',
  primaryShade: 6,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  fontFamily: "-apple-system, BlinkMacSystemFont, 'Segoe UI', Inter, Roboto, system-ui, sans-serif",
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.625rem', lineHeight: '1.25' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  colors: {
    brand: [
      '#eef1ff',
      '#dce1fb',
      '#b8c2f5',
      '#9aa9ff',
      '#7485ea',
      '#5669e0',
      '#4257d6',
      '#3a4ec9',
      '#2f40a8',
      '#263488',
    ],
    dark: [
      '#e7e9ee',
      '#c4c9d4',
      '#a3abba',
      '#8a93a5',
      '#3a4150',
      '#2a2f3a',
      '#1e222b',
      '#161920',
      '#12141a',
      '#0e1015',
    ],
  },
});

const variablesOf = (scheme: Scheme) => ({
  ...Object.fromEntries(
    Object.entries(TOKENS).map(([name, pair]) => [`--candor-${name}`, pair[scheme]]),
  ),
  '--mantine-color-text': colorOf('text'),
  '--mantine-color-dimmed': colorOf('neutral'),
  '--mantine-color-placeholder': colorOf('neutral'),
  '--mantine-color-anchor': colorOf('accent'),
  '--mantine-color-error': colorOf('loss'),
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: variablesOf('light'),
  dark: variablesOf('dark'),
});
