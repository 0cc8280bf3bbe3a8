import type { Setting } from './edit/changes.ts';
import type { Document } from './edit/document.ts';
import type { Path, Syntax } from './edit/syntax.ts';
import type { Launch } from './launch.ts';

/** What is particular to one host's configuration. */
export interface HostSetup {
  /** As people know it. */
  title: string;
  folder(): string;
  /** The first has the hooks. */
  files(): HostFile[];
  /** What to tell a person who gets the configuration printed. */
  stepsByHand(launch: Launch): string[];
  /** What keeps the installed hooks from being run, or limits them, each as a sentence or two. */
  problemsIn(hooksFile: Document): string[];
  /** Runs after all other edits of the first file. */
  afterEdits?(original: Document, edited: Document): void;
}

export interface HostFile {
  path: string;
  syntax: Syntax;
  /** Where askuser's MCP server is, if it is in this file. */
  server?: { path: Path; entryFor(launch: Launch): Record<string, unknown> };
  /** All but the MCP server. Some depend on what the file holds. */
  settingsFor(launch: Launch, document: Document): Setting[];
}
