// Packs @askuser/client, @askuser/tools and @askuser/ui from the built `dist`, into the folder that the argument names.
// Each takes the files that its entries reach, so it carries `core` inside it, and depends on no other part.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const descriptions = {
  client: 'The agent and user clients of askuser, without its server.',
  tools: "Tools with which a model asks a person, and approvals for a model's own tools.",
  ui: "The modal and inline elements in which a person answers an agent, with React's and Vue's bindings.",
};

const root = fileURLToPath(new URL('..', import.meta.url));
const destination = resolve(process.argv[2] ?? '.');
const read = (path) => readFileSync(join(root, path), 'utf8');
const whole = JSON.parse(read('package.json'));

const targetsIn = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry).flatMap(targetsIn));
const declarationOf = (file) => file.replace(/\.(c?)js$/, '.d.$1ts');
const only = (names, table) => Object.fromEntries(Object.entries(table).filter(([name]) => names.has(name)));

/** `askuser/tools/claude` becomes `@askuser/tools/claude`, and `askuser/vue` becomes `@askuser/ui/vue`. */
function exportsOf(part) {
  const own = Object.entries(whole.exports).filter(([, entry]) =>
    targetsIn(entry).some((target) => target.startsWith(`./packages/${part}/`)),
  );
  const renamed = Object.fromEntries(own.map(([subpath, entry]) => [subpath.replace(`./${part}`, '.'), entry]));
  return JSON.parse(JSON.stringify(renamed, (key, value) => (key === 'askuser-source' ? undefined : value)));
}

/** The files of `dist` that these reach, and the packages that any of them imports. */
function reachedFrom(entries) {
  const files = new Set(entries.flatMap((file) => [file, declarationOf(file)]).map(posix.normalize));
  const packages = new Set();
  for (const file of files) {
    for (const { fileName: name } of ts.preProcessFile(read(file), true, true).importedFiles) {
      const path = posix.join(posix.dirname(file), name);
      if (name.startsWith('.')) files.add(/\.d\.c?ts$/.test(file) ? declarationOf(path) : path);
      else if (!isBuiltin(name)) packages.add(/^(@[^/]+\/)?[^/]+/.exec(name)[0]);
    }
  }
  return { files, packages };
}

function manifestOf(part, exports, packages) {
  const { version, license, type, keywords, engines, sideEffects } = whole;
  // For TypeScript's oldest way of resolving modules, which does not read `exports`.
  const typesOf = (entry) => [declarationOf((entry.node ?? entry).import)];
  const types = Object.entries(exports).map(([subpath, entry]) => [subpath.slice(2), typesOf(entry)]);
  return {
    name: `@askuser/${part}`,
    description: descriptions[part],
    ...{ version, license, type, keywords, engines },
    sideEffects: sideEffects.filter((pattern) => pattern.startsWith('./dist/')),
    types: typesOf(exports['.'])[0],
    exports: { ...exports, './package.json': './package.json' },
    typesVersions: { '*': Object.fromEntries(types.filter(([subpath]) => subpath !== '')) },
    dependencies: only(packages, whole.dependencies),
    peerDependencies: only(packages, whole.peerDependencies),
    peerDependenciesMeta: only(packages, whole.peerDependenciesMeta),
  };
}

mkdirSync(destination, { recursive: true });
for (const part of Object.keys(descriptions)) {
  const folder = mkdtempSync(join(tmpdir(), `askuser-${part}-`));
  const exports = exportsOf(part);
  const { files, packages } = reachedFrom(targetsIn(exports));
  for (const path of [...files, 'LICENSE', 'dist/LICENSES.txt', 'CHANGELOG.md'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  // The manual would be a quarter of the client's install, so a part only names its pages.
  const readme = read(`packages/${part}/README.md`).replace(
    /\[([^\]]+)\]\(\.\.\/\.\.\/([^)#]+)[^)]*\)/g,
    '$1 (`$2` in askuser)',
  );
  writeFileSync(join(folder, 'README.md'), readme);
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifestOf(part, exports, packages), null, 2)}\n`);
  const tarball = execSync('npm pack --silent', { cwd: folder, encoding: 'utf8' }).trim();
  cpSync(join(folder, tarball), join(destination, tarball));
  rmSync(folder, { recursive: true });
  console.log(join(destination, tarball));
}
