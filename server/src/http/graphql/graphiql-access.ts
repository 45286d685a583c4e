/** Its title is too faint and, in dark, so are the editor's line numbers and comments. */
const STYLE = `#root .graphiql-logo span { color: hsl(var(--color-neutral)) }
#root .vs-dark :is(.line-numbers, .mtk8) { color: hsl(var(--color-neutral)) }`;

/** A screen reader is told of no button inside a tab, and GraphiQL's tabs hold two. So they become a list. */
const SCRIPT = `new MutationObserver(() => {
  for (const part of document.querySelectorAll('.graphiql-tabs[role], .graphiql-tab')) {
    const button = part.matches('.graphiql-tab') && part.querySelector('.graphiql-tab-button');
    if (button) button.ariaCurrent = part.matches('.graphiql-tab-active');
    for (const name of ['role', 'aria-selected']) part.removeAttribute(name);
  }
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-selected'] });
// Closing a tab would leave the focus nowhere.
addEventListener('click', ({ target }) => {
  if (target.closest('.graphiql-tab-close'))
    setTimeout(() => document.querySelector('.graphiql-tab-active .graphiql-tab-button')?.focus());
}, true);`;

/** Mends GraphiQL's page for a screen reader and for weak eyes. It has no landmark and no heading either. */
export const madeAccessible = (html: string, title: string) =>
  html.replace(
    '<div id="root"></div>',
    `<style>${STYLE}</style><script>${SCRIPT}</script>
<header><h1 style="position: absolute; clip-path: inset(50%)">${title}</h1></header>
<main id="root"></main>`,
  );
