import { Buffer } from 'node:buffer';
import { AskUserError } from '@askuser/core';
import type { RowBlob } from './store.ts';

/** The memory store's blobs, within a bound. They are kept as bytes, outside the JavaScript heap. */
export class MemoryBlobs {
  /** By row id, oldest first, and then by index. */
  readonly #bodies = new Map<string, Map<number, Buffer>>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get(rowId: string, index: number): string | undefined {
    return this.#bodies.get(rowId)?.get(index)?.toString();
  }

  /** Adds all or none. To make room it offers rows to `forgetIfEnded`, oldest first. Throws `quota_exceeded`. */
  add(blobs: readonly RowBlob[], forgetIfEnded: (rowId: string) => void): void {
    const bytes = blobs.reduce((sum, { body }) => sum + Buffer.byteLength(body), 0);
    const fits = (): boolean => this.#bytes + bytes <= this.#maxBytes;
    for (const rowId of this.#bodies.keys()) {
      if (fits() || bytes > this.#maxBytes) break;
      forgetIfEnded(rowId);
    }
    if (!fits()) {
      throw new AskUserError(
        'quota_exceeded',
        `The memory store has no room for these attachments or files: it keeps ${this.#maxBytes} bytes of them. Raise its maxBlobBytes, or use a database.`,
      );
    }
    for (const { rowId, index, body } of blobs) {
      // Not from Node's pool, where a small one would keep a whole slab alive.
      const kept = Buffer.alloc(Buffer.byteLength(body), body);
      this.#bodies.set(rowId, (this.#bodies.get(rowId) ?? new Map()).set(index, kept));
    }
    this.#bytes += bytes;
  }

  delete(rowId: string): void {
    for (const body of this.#bodies.get(rowId)?.values() ?? []) this.#bytes -= body.length;
    this.#bodies.delete(rowId);
  }
}
