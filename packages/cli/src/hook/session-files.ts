// Each hook is a process of its own, so what one must tell the next is kept in small files in the data folder. That costs
// no connection. This is on the path of quick.ts, so it imports only from Node.
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Longer than any hook waits.
const keptMs = 30 * 86_400_000;
// A host starts the hooks of a turn's end and of a prompt that was queued at the same moment. This allows for a slow start.
const sameMomentMs = 2_000;
const ended = 'ended';

/** What a process that waits for a reply to a turn's end should do: wait on, or give way to a later turn or to the session's end. */
export type Standing = 'current' | 'superseded' | 'ended';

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

  /** Whether the host has found its terminal idle, and nobody has typed a prompt since. */
  get isIdle(): boolean {
    return existsSync(join(this.#folder, 'idle'));
  }

  noteIdle(): void {
    write(join(this.#folder, 'idle'), '');
  }

  /** How many replies have woken the session since a typed prompt or a tool call. */
  get wakes(): number {
    return Number(readIfThere(join(this.#folder, 'wakes'))) || 0;
  }

  noteWake(): void {
    write(join(this.#folder, 'wakes'), String(this.wakes + 1));
  }

  /** Supersedes the waiter of the turn before. */
  beginTurn(turnId: string | undefined, isTyped: boolean): void {
    // In this order, so that a waiter which claims its place meanwhile meets one or the other.
    write(join(this.#folder, 'turn'), `${Date.now()} ${turnId}`);
    this.#remove('waiter', ...(isTyped ? ['idle', 'wakes'] : []));
  }

  /** Makes the holder of this mark the session's one waiter, unless a later turn has begun. */
  claimWait(mark: string, turnId: string | undefined): void {
    const isLate = (): boolean => {
      const [at, id] = readIfThere(join(this.#folder, 'turn'))?.split(' ') ?? [];
      return id !== String(turnId) && Number(at) > performance.timeOrigin - sameMomentMs;
    };
    if (isLate()) return;
    write(join(this.#folder, 'waiter'), mark);
    if (isLate() && this.standingOf(mark) === 'current') this.#remove('waiter');
  }

  standingOf(mark: string): Standing {
    const waiter = readIfThere(join(this.#folder, 'waiter'));
    return waiter === mark ? 'current' : waiter === ended ? 'ended' : 'superseded';
  }

  end(): void {
    if (!existsSync(this.#folder)) return;
    // A `/clear` that was typed during the last turn comes before that turn's waiter has started.
    this.beginTurn(ended, false);
    write(join(this.#folder, 'waiter'), ended);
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
    if (agentId === undefined) this.#remove('wakes');
    const batch = this.#batchOf(agentId);
    if (!existsSync(batch)) return [];
    const notes = readdirSync(batch).flatMap((name) => readIfThere(join(batch, name)) ?? []);
    rmSync(batch, { recursive: true, force: true });
    return notes;
  }

  /** A file that holds the text and has no name, so that it goes with the last process that has it open. */
  openUnnamed(text: string): number {
    const name = `input-${process.pid}`;
    write(join(this.#folder, name), text);
    const file = openSync(join(this.#folder, name), 'r');
    this.#remove(name);
    return file;
  }

  #remove(...names: string[]): void {
    for (const name of names) rmSync(join(this.#folder, name), { force: true });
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
  try {
    return readFileSync(path, 'utf8') || undefined;
  } catch (error) {
    // Another hook may remove it at any moment.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

function removeOld(sessions: string): void {
  for (const name of readdirSync(sessions)) {
    const changedAt = statSync(join(sessions, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > keptMs) rmSync(join(sessions, name), { recursive: true, force: true });
  }
}
