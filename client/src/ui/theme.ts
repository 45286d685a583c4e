import { createTheme, type CSSVariablesResolver } from '@mantine/core';

/** Each colour as [light, dark]. Text colours reach 4.5:1 on every surface and on their own tint. */
const TOKENS = {
  canvas: ['#f5f6f8', '#0e1015'],
  surface: ['#ffffff', '#161920'],
  raised: ['#f3f4f7', '#1e222b'],
  border: ['#e0e3e9', '#2a2f3a'],
  line: ['#b9bfcb', '#454c5c'],
  text: ['#171a21', '#e7e9ee'],
  neutral: ['#535b6b', '#a3abba'],
  accent: ['#3a4ec9', '#9aa9ff'],
  gain: ['#0a6b45', '#4fd39b'],
  loss: ['#b4232f', '#ff8d92'],
  amber: ['#7f5200', '#f2bd55'],
  orange: ['#a04100', '#ffa566'],
  violet: ['#6d3bbf', '#c6a6ff'],
  teal: ['#09667a', '#62cde3'],
} as const;

export type Token = keyof typeof TOKENS;
export type Tone = Exclude<Token, 'canvas' | 'surface' | 'raised' | 'border' | 'line' | 'text'>;

export const colorOf = (token: Token) => `var(--candor-${token})`;

/** For a canvas, which cannot read a CSS variable. */
export const paintOf = (token: Token, scheme: 'light' | 'dark'): string =>
  TOKENS[token][scheme === 'light' ? 0 : 1];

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

const variablesOf = (side: 0 | 1) => ({
  ...Object.fromEntries(
    Object.entries(TOKENS).map(([name, pair]) => [`--candor-${name}`, pair[side]]),
  ),
  '--mantine-color-text': colorOf('text'),
  '--mantine-color-dimmed': colorOf('neutral'),
  '--mantine-color-placeholder': colorOf('neutral'),
  '--mantine-color-anchor': colorOf('accent'),
  '--mantine-color-error': colorOf('loss'),
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: variablesOf(0),
  dark: variablesOf(1),
});
