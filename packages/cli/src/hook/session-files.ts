// Each hook is a process of its own, so what one must tell the next is kept in small files in the data folder. That costs
// no connection. This is on the path of quick.ts, so it imports only from Node.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Longer than any hook waits.
const keptMs = 30 * 86_400_000;

export class SessionFiles {
  readonly #folder: string;

  constructor(dataFolder: string, sessionId: string) {
    this.#folder = join(dataFolder, 'sessions', nameFor(sessionId));
  }

  /** Where the session's first prompt was given. It never changes, since the workflow is named after it. */
  get startFolder(): string | undefined {
    return readIfThere(join(this.#folder, 'folder'));
  }

  get title(): string | undefined {
    return readIfThere(join(this.#folder, 'title'));
  }

  notePrompt(folder: string, title: string): void {
    if (this.startFolder === undefined) {
      write(join(this.#folder, 'folder'), folder);
      removeOld(dirname(this.#folder));
    }
    if (title) write(join(this.#folder, 'title'), title);
  }

  /** Marks this process's request as open. The function says whether it still is. */
  openRequest(agentId: string | undefined): () => boolean {
    const path = join(this.#batchOf(agentId), `open-${process.pid}`);
    write(path, '');
    return () => existsSync(path);
  }

  /** Leaves words for the model, which `endBatch` gives. */
  leaveNote(agentId: string | undefined, note: string): void {
    write(join(this.#batchOf(agentId), `note-${process.pid}`), note);
  }

  /** Closes the requests of a batch of tool calls, and gives the notes on them. */
  endBatch(agentId: string | undefined): string[] {
    const batch = this.#batchOf(agentId);
    if (!existsSync(batch)) return [];
    const notes = readdirSync(batch).flatMap((name) => readIfThere(join(batch, name)) ?? []);
    rmSync(batch, { recursive: true, force: true });
    return notes;
  }

  /** Each subagent has batches of its own. */
  #batchOf(agentId: string | undefined): string {
    return join(this.#folder, `batch-${nameFor(agentId ?? '')}`);
  }
}

/** An id is the host's text, and must not be taken for a path. */
function nameFor(id: string): string {
  return Buffer.from(String(id)).toString('hex').slice(-200);
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, text, { mode: 0o600 });
}

/** An empty file has no text either. */
function readIfThere(path: string): string | undefined {
  return (existsSync(path) && readFileSync(path, 'utf8')) || undefined;
}

function removeOld(sessions: string): void {
  for (const name of readdirSync(sessions)) {
    const changedAt = statSync(join(sessions, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > keptMs) rmSync(join(sessions, name), { recursive: true, force: true });
  }
}
