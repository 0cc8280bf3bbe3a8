import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/**
 * Waits for the end of its input, and then ends a process group. Coding agents give each command a group of its own, so
 * it also ends every group that descends from that one, which it holds still while it looks for them. It is a shell
 * script because a worker may have a hundred programs, and a Node process for each would take gigabytes.
 */
const script = `
read -r _
kill -s STOP -- "-$1" || exit 0
groups="-$1 $(ps -A -o pid= -o ppid= -o pgid= | awk -v top="$1" '
  { parent[$1] = $2; group[$1] = $3 }
  END {
    found[top] = 1
    for (more = 1; more; ) {
      more = 0
      for (pid in parent) if (group[parent[pid]] in found && !(group[pid] in found)) {
        more = found[group[pid]] = 1
        print "-" group[pid]
      }
    }
  }')"
send() { missed=1; for group in $groups; do kill -s "$1" -- "$group" && missed=0; done; return $missed; }
send TERM
send CONT
exec 3>&-
turns=0
# Most programs end at once, and a task's result waits for that. So the first pauses are short.
while [ $((turns += 1)) -le 68 ]; do
  if [ $turns -le 10 ]; then sleep 0.01; else sleep 0.05; fi
  send 0 || exit 0
done
send KILL
`;

/**
 * Gives a function that ends `child` and all that it has started: with SIGTERM, and after 3 seconds with SIGKILL. The same
 * happens when this process dies in any way, since that closes the guard's input too. `child` must lead a process group.
 */
export function guard(child: ChildProcessWithoutNullStreams): () => Promise<void> {
  if (process.platform === 'win32') {
    // There, Node itself has the system end its children with it.
    return async () => {
      if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    };
  }
  const shell = spawn('/bin/sh', ['-c', script, 'askuser-guard', String(child.pid)], {
    // Ctrl+C, or a signal to this process's group, must not reach it.
    detached: true,
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    // It holds the program's input open. Otherwise the program could exit first, and its children would be nobody's.
    stdio: ['pipe', 'ignore', 'ignore', child.stdin],
  });
  // A program that cannot be guarded does not run.
  const exited = once(shell, 'exit').catch(() => child.kill('SIGKILL'));
  return async () => {
    shell.stdin?.destroy();
    await exited;
  };
}
