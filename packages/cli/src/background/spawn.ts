import { spawn } from 'node:child_process';
import { closeSync, openSync, realpathSync, renameSync, statSync } from 'node:fs';
import { openDataFolder } from '../data/data-folder.ts';
import { UsageError } from '../failure.ts';
import { machineVariables } from './environment.ts';
import { type Launch, type Place, pathOf } from './files.ts';

/** What the new process tells the one that started it, once. */
export type Report = { isReady: true; warnings: string[] } | { isReady: false; message: string; isUsage: boolean };

const longestLogBytes = 1024 * 1024;

/** The command line of the background server, or of its worker. It holds no setting, since every account can read it. */
export function ownCommand(name: 'background' | 'background-worker', place: Place): string[] {
  // The file itself: the command on the PATH may be a link that goes when the shell does.
  const script = realpathSync(process.argv[1] as string);
  const nodeFlags = process.execArgv.filter((flag) => !flag.startsWith('--inspect'));
  const dataDir = openDataFolder(place.dataDir);
  return [process.execPath, ...nodeFlags, script, name, `--port=${place.port}`, `--data-dir=${dataDir}`];
}

/** Resolves once the server listens, with its warnings. Rejects with the server's own reason. Hold the start lock. */
export async function spawnServer(place: Place, launch: Launch): Promise<string[]> {
  const [node, ...args] = ownCommand('background', place);
  const logPath = pathOf(place, 'log');
  const log = openLog(logPath);
  // In a session of its own, so that neither a closed terminal nor a signal to the caller's group reaches it.
  const child = spawn(node as string, args, {
    detached: true,
    windowsHide: true,
    cwd: openDataFolder(place.dataDir),
    env: machineVariables(),
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const report = await new Promise<Report>((resolve, reject) => {
    child.on('error', reject).once('message', resolve);
    child.once('close', (code, signal) => {
      reject(new Error(`The server ended as it started (${signal ?? `exit code ${code}`}). See ${logPath}.`));
    });
    // If this fails, the process has ended, and that is reported.
    child.send(launch, () => {});
  });
  if (child.connected) child.disconnect();
  child.unref();
  if (report.isReady) return report.warnings;
  throw report.isUsage ? new UsageError(report.message) : new Error(`Cannot start the server. ${report.message}`);
}

export function openLog(path: string): number {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > longestLogBytes) renameSync(path, `${path}.old`);
  return openSync(path, 'a', 0o600);
}
