// Most of a short command's time goes on loading. One import from the wrong entry can double it.
import { build } from 'esbuild';
import { expect, it } from 'vitest';

it('only the commands that run a server start by loading its libraries', async () => {
  const { metafile } = await build({
    entryPoints: ['packages/cli/src/bin.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
  });
  const importsOf = (file, kind) =>
    (metafile.inputs[file]?.imports ?? []).filter((each) => each.kind === kind).map(({ path }) => path);
  function loadsServerLibrary(entry) {
    const loaded = new Set([entry]);
    for (const file of loaded) for (const path of importsOf(file, 'import-statement')) loaded.add(path);
    return loaded.has('ws') || loaded.has('zod');
  }

  const onDemand = Object.keys(metafile.inputs).flatMap((file) => importsOf(file, 'dynamic-import'));
  const commands = new Set(onDemand.filter((file) => file.startsWith('packages/cli/')));
  expect([...commands].filter(loadsServerLibrary).sort()).toEqual([
    'packages/cli/src/running/process.ts',
    'packages/cli/src/serve/serve.ts',
  ]);
});
