import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, textOf } from './snippets.ts';

const exportedBy = (module, ...names) => names.map((name) => [name, `typeof import('${module}').${name}`]);

/** The names that an `@example` may use without declaring or importing them, with their types. */
const givens = [
  ...exportedBy('askuser/client', 'createAgentClient', 'createUserClient', 'webSocketTransport'),
  ...exportedBy('askuser/server', 'createAskUserServer'),
  ...['appToken', 'botToken', 'id', 'prompt', 'secret', 'token', 'url'].map((name) => [name, 'string']),
  ['agent', "import('askuser/client').AgentClient"],
  ['user', "import('askuser/client').UserClient"],
  ['link', "import('askuser/client').TrpcLink"],
  ['server', "import('askuser/server').AskUserServer"],
  ['store', "import('askuser/server').Store"],
  ['authenticate', "import('askuser/server').Authenticate"],
  ['links', "import('askuser/server').LinkOptions"],
  ['model', "import('ai').LanguageModel"],
  ['saved', "import('ai').ModelMessage[]"],
  ['tools', "import('ai').ToolSet"],
  ['callModel', '(prompt: string, signal: AbortSignal) => Promise<string>'],
  ['z', "typeof import('zod')"],
];

/** Each example becomes a module that also has the givens, and the export that it stands above. */
function examplesIn(page: string) {
  const text = textOf(page);
  const comments = text.matchAll(
    /\* @example\n([\s\S]*?)^ *\*\/\n(?:export (?:async )?(?:function|class|const) (\w+))?/gm,
  );
  return [...comments].map(({ 1: lines, 2: subject, index }) => {
    const code = lines.replace(/^ *\* ?/gm, '');
    const declarations = givens
      .filter(([name]) => name !== subject && code.includes(name) && !code.includes(`const ${name} =`))
      .map(([name, type]) => `declare const ${name}: ${type};`);
    const imports = subject ? `import { ${subject} } from ${JSON.stringify(join(root, page))};` : '';
    return {
      page,
      extension: page.includes('react') ? 'tsx' : 'ts',
      line: text.slice(0, index).split('\n').length,
      code: `${imports}${declarations.join('')}\n${code}`,
    };
  });
}

export const examples = readdirSync(join(root, 'packages'))
  .flatMap((name) =>
    readdirSync(join(root, 'packages', name, 'src'), { recursive: true }).map((path) =>
      join('packages', name, 'src', path),
    ),
  )
  .filter((path) => path.endsWith('.ts'))
  .flatMap(examplesIn);
