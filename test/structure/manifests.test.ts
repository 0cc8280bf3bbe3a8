// That each manifest declares what its package imports is biome's to check: see noUndeclaredDependencies in biome.json.
import { expect, it } from 'vitest';
import { bundled } from '../../scripts/bundled.ts';
import { foldersIn, readManifest, sourceImports } from './imports.ts';

const root = readManifest('.');
const packages = foldersIn('packages').map(readManifest);
const linesOf = (ranges = {}) =>
  Object.entries(ranges)
    .filter(([, range]) => !range.startsWith('workspace:'))
    .map(([name, range]) => `${name} ${range}`);

const linesIn = (field) => new Set(packages.flatMap((manifest) => linesOf(manifest[field])));

// The root manifest is the published one, so a user gets only what it lists, and what the build takes in.
it("the root's dependencies, and those that it bundles, are the packages' own, at the same ranges", () => {
  const carried = bundled.map((name) => `${name} ${root.devDependencies[name]}`);
  expect(new Set([...linesOf(root.dependencies), ...carried])).toEqual(linesIn('dependencies'));
});

it("the root's peers are the packages' own, and tRPC for its types", () => {
  expect(new Set(linesOf(root.peerDependencies))).toEqual(new Set([...linesIn('peerDependencies'), '@trpc/server *']));
});

it('the root names no workspace package, which npm could not install from a git URL', () => {
  expect(JSON.stringify(root)).not.toContain('workspace:');
});

it('no package reaches into another by a path, past its manifest', () => {
  const packageOf = (path) => path.split('/')[1];
  const byPath = sourceImports().filter(({ specifier }) => specifier.startsWith('.'));
  expect(byPath.filter(({ from, to }) => packageOf(from) !== packageOf(to))).toEqual([]);
});
