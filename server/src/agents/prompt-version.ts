// Written by `pnpm generate`, from the code that scripts/prompt-version.ts names.
export const PROMPT_VERSION = '1ac0ed1c';
