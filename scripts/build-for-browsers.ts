// The entries that go into users' pages keep one file for each module. A bundler leaves out, or loads on demand, whole
// files: from a shared chunk, a page would get the server's rules and the on-demand code in its first load.
import { isAbsolute } from 'node:path';
import { transformSync } from 'esbuild';
import { build, type Plugin } from 'rolldown';
import { entries } from './entries.ts';

export const browserEntries: string[] = ['client.browser', 'ui', 'ui/element', 'react', 'vue'];

/** To a user's minifier, styles are text that it must keep as it is. One with a `${}` in it is no CSS yet, and stays. */
const compactStyles: Plugin = {
  name: 'compact-styles',
  transform: (code) =>
    code.replace(/(?<=\bcss`)[^`$\\]+(?=`)/g, (styles) =>
      transformSync(styles, { loader: 'css', minifyWhitespace: true, charset: 'utf8' }).code.trim(),
    ),
};

/** So is the indentation of markup. Each line break stays, which draws the same, and the code is indented anew on its way out. */
const compactMarkup: Plugin = {
  name: 'compact-markup',
  transform: (code) => (code.includes('html`') ? code.replace(/^ +/gm, '') : undefined),
};

export async function buildForBrowsers(dir: string): Promise<void> {
  await build({
    input: Object.fromEntries(Object.entries(entries).filter(([name]) => browserEntries.includes(name))),
    external: (id) => !isAbsolute(id) && !/^(\.|@askuser\/)/.test(id),
    tsconfig: 'tsconfig.json',
    platform: 'neutral',
    // It warns that React's 'use client' may be lost, which it is not where modules are kept.
    checks: { moduleLevelDirective: false },
    plugins: [compactStyles, compactMarkup],
    output: {
      dir,
      preserveModules: true,
      preserveModulesRoot: 'packages',
      entryFileNames: ({ name }) => (browserEntries.includes(name) ? '[name].js' : 'browser/[name].js'),
    },
  });
}
