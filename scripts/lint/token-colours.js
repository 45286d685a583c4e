// An oxlint plugin. It is JavaScript because the linter loads it with no compiler.
import { BORROWED_VARIABLE, PLAIN_WORDS } from './colours.js';

const WRITTEN_OUT =
  /#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(/i;
/** Mantine's props, SVG's attributes, style properties and the chart library's options. */
const TAKES_A_COLOUR = /^(?:c|bg|color|background|fill|stroke|fillStyle|strokeStyle|\w+Color)$/;
const MESSAGE = 'A colour must be a token of client/src/ui/tokens.json: use colorOf or paintOf.';

/** @typedef {{ type: string, parent?: Node, name?: Node | string, key?: Node, test?: Node }} Node */

/**
 * The prop or property that a value is given to, through any choice between values.
 * @param {Node} value
 * @returns {string}
 */
function receiverOf(value) {
  const { parent } = value;
  if (!parent || parent.test === value || parent.key === value) return '';
  if (/^(JSXExpressionContainer|ConditionalExpression|LogicalExpression)$/.test(parent.type))
    return receiverOf(parent);
  const name = parent.type === 'JSXAttribute' ? parent.name : parent.key;
  return typeof name === 'object' && typeof name.name === 'string' ? name.name : '';
}

const tokenColours = {
  /** @param {{ report(problem: { node: Node, message: string }): void }} context */
  create(context) {
    /** @type {(node: Node, text: string) => void} */
    function check(node, text) {
      const named =
        TAKES_A_COLOUR.test(receiverOf(node)) &&
        !PLAIN_WORDS.includes(text) &&
        !text.includes('var(--candor-');
      if (named || WRITTEN_OUT.test(text) || BORROWED_VARIABLE.test(text))
        context.report({ node, message: MESSAGE });
    }
    return {
      /** @param {Node & { value: unknown }} node */
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      /** @param {Node & { value: { raw: string } }} node */
      TemplateElement: (node) => check(node, node.value.raw),
    };
  },
};

export default { meta: { name: 'candor' }, rules: { 'token-colours': tokenColours } };
