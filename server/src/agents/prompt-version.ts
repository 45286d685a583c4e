// Written by `pnpm generate`, from the code that scripts/prompt-version.ts names.
export const PROMPT_VERSION = 'c76c8528';
