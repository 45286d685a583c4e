import { BORROWED_VARIABLE } from './scripts/lint/colours.js';

const message = 'A colour must be a token of client/src/ui/tokens.json: use var(--candor-NAME).';

export default {
  rules: {
    'color-no-hex': [true, { message }],
    'color-named': ['never', { message }],
    'function-disallowed-list': [[/^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)$/i], { message }],
    'declaration-property-value-disallowed-list': [{ '/./': [BORROWED_VARIABLE] }, { message }],
  },
};
