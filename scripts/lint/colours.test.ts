import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import stylelint from 'stylelint';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { ROOT } from '../run-tool.ts';

const reportSchema = z.object({
  diagnostics: z.array(
    z.object({ labels: z.tuple([z.object({ span: z.object({ line: z.number() }) })]) }),
  ),
});

test('a script may name no colour but a token', async () => {
  const refused = [
    '<p c="red" />;',
    '<p color={on ? "green.6" : undefined} />;',
    '<p style={{ borderColor: "tomato" }} />;',
    '<p style={{ border: "1px solid #ff0000" }} />;',
    'draw(`rgba(0, 0, 0, ${share})`);',
    'draw("var(--mantine-color-gray-5)");',
    'draw("var(--candor-gainful)");',
  ];
  const allowed = ['<p c="dimmed" />;', '<p c={colorOf("gain")} />;', '<a href="#main" />;'];
  const lines = [...refused, ...allowed];
  const folder = await mkdtemp(path.join(tmpdir(), 'candor-lint-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const config = {
    categories: { correctness: 'off' },
    jsPlugins: [path.join(import.meta.dirname, 'token-colours.js')],
    rules: { 'candor/token-colours': 'error' },
  };
  await writeFile(path.join(folder, '.oxlintrc.json'), JSON.stringify(config));
  await writeFile(path.join(folder, 'sample.tsx'), lines.join('\n'));
  const oxlint = path.join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: folder });
  const { diagnostics } = reportSchema.parse(JSON.parse(String(stdout)));
  const marked = diagnostics.map(({ labels }) => lines[labels[0].span.line - 1] ?? '');
  expect(marked.toSorted()).toEqual(refused.toSorted());
});

test.for([
  ['#fff', true],
  ['white', true],
  ['oklch(60% 0.1 20)', true],
  ['var(--mantine-color-red-6)', true],
  ['var(--candor-crimson)', true],
  ['color-mix(in srgb, var(--candor-loss) 10%, transparent)', false],
] as const)('a style sheet with %s is refused: %s', async ([colour, refused]) => {
  const { errored } = await stylelint.lint({ code: `a { color: ${colour}; }`, cwd: ROOT });
  expect(errored).toBe(refused);
});
