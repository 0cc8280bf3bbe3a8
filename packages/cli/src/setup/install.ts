// Installing first takes out whatever an earlier setup put in, so it is safe to repeat. What it changes is noted in a receipt
// beside the host's settings, from which `--remove` puts back the values and the spelling that were there.

import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ifPossible } from '@askuser/core';
import { UsageError } from '../failure.ts';
import type { Host } from '../hook/host.ts';
import { allowedTools } from './claude.ts';
import { type Change, make, undo } from './edit/changes.ts';
import { Document } from './edit/document.ts';
import { readTextFile, type TextFile, type Write, writeAll } from './edit/files.ts';
import { RECEIPT_NAME } from './guarded-paths.ts';
import type { HostFile } from './host-setup.ts';
import { setups } from './hosts.ts';
import type { Launch } from './launch.ts';
import { isOwnServer, removeOwnHooks } from './own-entries.ts';

interface Receipt {
  madeFolder: boolean;
  /** By name, so that the folder may be moved. */
  files: Record<string, FileReceipt | undefined>;
}

interface FileReceipt {
  madeFile: boolean;
  changes: Change[];
}

/** With no launch, askuser is removed from that host. Gives the files that changed, and changes all of them or none. */
export function install(launches: [Host, Launch | undefined][]): string[] {
  const plans = launches.map(([host, launch]) => planFor(host, launch));
  writeAll(plans.flatMap(({ writes }) => writes));
  for (const { folderToRemove: folder } of plans) if (folder && readdirSync(folder).length === 0) rmdirSync(folder);
  const changed = plans.flatMap(({ writes }) => writes.filter(([file, text]) => file.text !== text));
  return changed.map(([{ path }]) => path).filter((path) => basename(path) !== RECEIPT_NAME);
}

function planFor(host: Host, launch: Launch | undefined): { writes: Write[]; folderToRemove?: string } {
  const folder = setups[host].folder();
  const receiptFile = readTextFile(join(folder, RECEIPT_NAME));
  const earlier = receiptIn(receiptFile);
  const receipt: Receipt = { madeFolder: earlier?.madeFolder ?? !existsSync(folder), files: {} };
  const writes = setups[host].files().map((hostFile): Write => {
    const [name, file] = [basename(hostFile.path), readTextFile(hostFile.path)];
    const { text, ...noted } = edit(host, hostFile, file, earlier?.files[name], launch);
    receipt.files[name] = noted;
    return [file, text];
  });
  // So that a crash between two files never leaves a change with no receipt.
  if (launch) return { writes: [[receiptFile, `${JSON.stringify(receipt, null, 2)}\n`], ...writes] };
  return { writes: [...writes, [receiptFile, undefined]], folderToRemove: earlier?.madeFolder ? folder : undefined };
}

function edit(
  host: Host,
  { path, syntax, server, settingsFor }: HostFile,
  { text }: TextFile,
  earlier: FileReceipt | undefined,
  launch: Launch | undefined,
): FileReceipt & { text: string | undefined } {
  const [original, document] = [new Document(path, syntax, text), new Document(path, syntax, text)];
  const madeFile = text === undefined || earlier?.madeFile === true;
  const entry = server && original.get(server.path);

  for (const change of earlier?.changes.toReversed() ?? []) {
    // The server stays ours, whatever the person has added to it.
    if (isOwnServer(change.value) && isOwnServer(document.get(change.path))) make(document, change);
    undo(document, change);
  }
  // What is left of ours was merged by hand from printed output, or has been edited.
  if (server && isOwnServer(document.get(server.path))) {
    document.remove(server.path);
    document.prune(server.path);
  }
  if (removeOwnHooks(document, host) && !earlier) removeAllowedTools(document);

  const settings = launch ? settingsFor(launch, document) : [];
  if (launch && server) {
    settings.unshift({ path: server.path, value: { ...(isOwnServer(entry) && entry), ...server.entryFor(launch) } });
  }
  const changes = settings.flatMap((setting) => make(document, setting) ?? []);
  setups[host].afterEdits?.(original, document);

  if (launch && earlier && isDeepStrictEqual(document.get(), original.get())) return { ...earlier, text };
  const isBlank = /^\s*(\{\s*\}\s*)?$/.test(document.text);
  return { madeFile, changes, text: madeFile && isBlank ? undefined : document.text };
}

function removeAllowedTools(document: Document): void {
  for (const value of allowedTools) {
    undo(document, { path: ['permissions', 'allow'], value, isItem: true, keptDepth: 0, before: '', after: '' });
  }
}

function receiptIn({ path, text }: TextFile): Receipt | undefined {
  if (text === undefined) return undefined;
  const receipt = ifPossible((): Receipt => JSON.parse(text));
  if (receipt?.files && Object.values(receipt.files).every((file) => Array.isArray(file?.changes))) return receipt;
  throw new UsageError(
    `${path} is damaged. Delete it, and run this again: then the hooks and the tools are still found, but no other setting is put back. Nothing was changed.`,
  );
}
