/** Signal 0 sends nothing. It only asks whether the process is there, and whether this account may signal it. */
function refusalToSignal(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

/** Under any account. */
export function isRunning(pid: number): boolean {
  return refusalToSignal(pid) !== 'ESRCH';
}

/** For an id from a file of this account's. If another account's process has that id, the one that wrote it has ended. */
export function isRunningAsUs(pid: number): boolean {
  return refusalToSignal(pid) === undefined;
}
