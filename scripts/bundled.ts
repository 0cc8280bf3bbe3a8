// The libraries that the package carries in its own files, and what it takes to do that.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Installed as they are published, these take over 60 MB, most of it types, source maps and the compiler that is tRPC's peer.
 * The root manifest has them as development dependencies, so that an install from a git URL can build.
 */
export const bundled: string[] = [
  '@agentclientprotocol/sdk',
  '@hono/node-server',
  '@modelcontextprotocol/server',
  '@slack/socket-mode',
  '@slack/web-api',
  '@trpc/server',
  'hono',
];

/** Slack's packages are CommonJS, and an ES module has no `require` for what they take from Node and from undici. */
export const requiresAsImports: Plugin = {
  name: 'requires-as-imports',
  setup(build) {
    const namespace = 'required';
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (path !== 'undici' && !isBuiltin(path)) return undefined;
      return kind === 'require-call' ? { path, namespace } : { path, external: true };
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `import whole from ${JSON.stringify(path)}; module.exports = whole;`,
    }));
  },
};

const licences = new Map<string, string>();

/** Writes the licence of every package that any build has taken code from. */
export const keepLicences: Plugin = {
  name: 'keep-licences',
  setup(build) {
    build.onEnd(({ metafile }) => {
      for (const input of Object.keys(metafile?.inputs ?? {})) {
        const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
        if (folder && name && !licences.has(name)) licences.set(name, licenceIn(folder));
      }
      const texts = [...licences].sort().map(([name, text]) => `# ${name}\n\n${text}`);
      writeFileSync('dist/LICENSES.txt', texts.join('\n\n'));
    });
  },
};

function licenceIn(folder: string): string {
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`Version ${version}, ${license}`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
}
