import { NO_LIMITS, type Limits } from './limits.ts';

export const PRESET_NAMES = [
  'local',
  'gemini-free',
  'gemini-lite-free',
  'openrouter-free',
  'openrouter-free-credited',
] as const;

/** As of December 2026. Gemini's rate a minute is left out: its first 429 states it. */
export const PRESETS: Record<(typeof PRESET_NAMES)[number], Limits> = {
  local: { ...NO_LIMITS, concurrency: 1 },
  'gemini-free': { ...NO_LIMITS, perDay: 20 },
  'gemini-lite-free': { ...NO_LIMITS, perDay: 500 },
  'openrouter-free': { ...NO_LIMITS, perMinute: 20, perDay: 50 },
  'openrouter-free-credited': { ...NO_LIMITS, perMinute: 20, perDay: 1000 },
};
