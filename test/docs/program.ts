import { join } from 'node:path';
import ts from 'typescript';
import { root } from './snippets.ts';

/** A TypeScript program with the project's settings, of real files and of `virtual` ones, given as path and text. */
export function programOf(files: string[], virtual = new Map<string, string>(), stricter: ts.CompilerOptions = {}) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  options.jsx = ts.JsxEmit.ReactJSX;
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists } = host;
  host.readFile = (path) => virtual.get(path) ?? readFile(path);
  host.fileExists = (path) => virtual.has(path) || fileExists(path);
  host.directoryExists = (path) => path.includes('.snippets') || ts.sys.directoryExists(path);
  // The agent frameworks are installed for the tools package alone.
  host.resolveModuleNameLiterals = (names, importer) =>
    names.map(({ text }) => {
      const resolve = (from) => ts.resolveModuleName(text, from, options, host);
      const found = resolve(importer);
      return found.resolvedModule || !virtual.has(importer) ? found : resolve(join(root, 'packages/tools/index.ts'));
    });
  return ts.createProgram([...files, ...virtual.keys()], { ...options, ...stricter }, host);
}
