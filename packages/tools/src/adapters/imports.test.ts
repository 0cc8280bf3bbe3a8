import { build } from 'esbuild';
import { expect, it } from 'vitest';

it.each([
  ['tools', []],
  ['tools/ai-sdk', ['ai', 'zod']],
  ['tools/openai-agents', ['@openai/agents', 'zod']],
  // LangGraph is imported only to make a stored Command again.
  [
    'tools/langchain',
    ['@langchain/core/messages', '@langchain/core/tools', '@langchain/core/utils/types', '@langchain/langgraph', 'zod'],
  ],
  ['tools/claude', ['diff/lib/diff/array.js', 'node:path', 'zod']],
  ['tools/mcp', []],
])('askuser/%s loads no package but one for base64, and %j', async (subpath, expected) => {
  const loaded = new Set();
  const setup = (bundler) =>
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => {
      if (/^@?askuser\//.test(path)) return undefined;
      loaded.add(path);
      return { external: true };
    });
  await build({
    stdin: { contents: `export * from 'askuser/${subpath}'`, resolveDir: import.meta.dirname },
    conditions: ['askuser-source'],
    plugins: [{ name: 'list-packages', setup }],
    bundle: true,
    write: false,
  });
  // Each of them can fetch an answer's files, which travel as base64.
  expect([...loaded].sort()).toEqual(['@exodus/bytes/base64.js', ...expected]);
});
