/** Its name holds a hash of all the app's code, so it changes with any upgrade that matters here. */
const entryScriptOf = (page: Document) =>
  page.querySelector('script[type=module]')?.getAttribute('src');

/** Whether the server now has the app that this tab runs, has another, or gives no answer. */
export async function servedApp(): Promise<'same' | 'upgraded' | 'unreachable'> {
  const html = await fetch('/', { cache: 'no-cache' })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  const served = entryScriptOf(new DOMParser().parseFromString(html, 'text/html'));
  if (!served) return 'unreachable';
  return served === entryScriptOf(document) ? 'same' : 'upgraded';
}
