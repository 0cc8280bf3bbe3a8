import { AskUserError, type ErrorCode, isAskUserError, messageOf } from '@askuser/core';

// SQLite's primary result codes: https://sqlite.org/rescode.html
const sqliteCodes: Record<number, string> = {
  3: 'EACCES',
  5: 'EBUSY',
  7: 'ENOMEM',
  8: 'EROFS',
  10: 'EIO',
  11: 'CORRUPT',
  13: 'ENOSPC',
  26: 'NOTADB',
};

const noRoom = 'cannot be written: the disk is full. Prune, or free some space; all that was saved before is safe.';
const noPermission = 'cannot be used: this process has no permission to read and write it, or its folder.';
const belowFile = 'cannot be created: a part of its path is a file, and not a folder.';

const passing: Record<string, string> = {
  ENOSPC: noRoom,
  EDQUOT: noRoom,
  EFBIG: noRoom,
  EIO: 'could not be read or written: the disk failed, or is full.',
  EBUSY: 'is locked by another program.',
  ENOMEM: 'could not be used: there is not enough memory.',
};

const lasting: Record<string, string> = {
  EACCES: noPermission,
  EPERM: noPermission,
  EROFS: noPermission,
  ENOTDIR: belowFile,
  EEXIST: belowFile,
  NOTADB: 'is not a SQLite database. It was left as it is. Give another path.',
  CORRUPT: 'is damaged. Restore it from a backup.',
};

/** One name for a failure, whether it came from either driver or from the file system. */
export function causeOf(error: unknown): string {
  const { errcode, rawCode, code } = error as { errcode?: number; rawCode?: number; code?: string };
  return sqliteCodes[(errcode ?? rawCode ?? 0) & 0xff] ?? code ?? '';
}

/** SQLite calls some failures to grow a file I/O errors. */
export function mayBeFullDisk(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'].includes(causeOf(error));
}

export function explain(error: unknown, path: string): AskUserError {
  if (isAskUserError(error)) return error;
  const cause = causeOf(error);
  const problem = passing[cause] ?? lasting[cause] ?? `could not be used: ${messageOf(error)}`;
  return new AskUserError(cause in passing ? 'unavailable' : 'internal', `${path} ${problem}`, { cause: error });
}

/** An error on its way out of the thread. A clone of the error itself would lose its code. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly cause?: { readonly code: string; readonly message: string };
}

export function toFailure(error: unknown, path: string): Failure {
  const { code, message, cause } = explain(error, path);
  return { code, message, cause: cause ? { code: causeOf(cause), message: messageOf(cause) } : undefined };
}

export function fromFailure({ code, message, cause }: Failure): AskUserError {
  return new AskUserError(code, message, {
    cause: cause && Object.assign(new Error(cause.message), { code: cause.code }),
  });
}
