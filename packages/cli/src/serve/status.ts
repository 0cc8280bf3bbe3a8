import { AskUserError, type WorkerInfo } from '@askuser/core';
import manifest from '../../../../package.json' with { type: 'json' };
import { isAwayAt } from '../away/away.ts';
import { currentStatus, type Status } from '../background/current-status.ts';
import type { Place } from '../background/files.ts';
import { heldBackLines, whoAnswers, withDates } from '../devices/lines.ts';
import { formatDuration } from '../duration.ts';
import { liveWorkers } from '../live-workers.ts';
import { print, printJson, rows } from '../output.ts';
import { printable } from '../printable.ts';
import { channelLines } from '../settings/channels/greeting.ts';
import type { HostReport } from '../setup/check.ts';
import { workerLines } from './worker-lines.ts';

export async function status(flags: Place & { json?: boolean }): Promise<void> {
  const running = await currentStatus(flags);
  const workers = running ? await liveWorkers({ port: flags.port }) : [];
  const hosts = (await import('../setup/check.ts')).checkHosts();
  const isAway = isAwayAt(flags);
  const lines = [
    ...(running ? statusLines(running, workers) : []),
    ...rows('Away', isAway ? 'on, until "askuser away off"' : running && 'off'),
    ...hosts.flatMap(hostLines),
  ];
  if (flags.json)
    await printJson({ isRunning: running !== undefined, ...(running && toJson(running)), workers, isAway, hosts });
  else if (lines.length > 0) await print(printable(lines.join('\n')));
  if (!running)
    throw new AskUserError('unavailable', `No server is running on port ${flags.port}. "askuser up" starts it.`);
}

function toJson({ digests, devices, ...rest }: Status): object {
  return { ...rest, devices: devices.map(withDates) };
}

const starters = {
  serve: 'in the foreground, by "askuser serve"',
  up: 'in the background, by "askuser up"',
  command: 'in the background, by a command that needed it',
};

export function statusLines(running: Status, workers: WorkerInfo[] = []): string[] {
  const { url, publicUrl, pid, version, startedBy, database, webhooks, channels, open, devices } = running;
  const outdated = `it runs ${version}, and this command is ${manifest.version}; "askuser up" replaces it`;
  return [
    `askuser is listening on ${url}`,
    ...rows('Inbox', publicUrl ?? `${url}/`),
    ...rows('Started', `${starters[startedBy]} (process ${pid})`),
    ...rows('At login', running.atLogin),
    ...rows('Warning', version === manifest.version ? undefined : outdated),
    ...rows('Database', open ? database : `${database}, which is out of reach`),
    ...rows('Log', running.log),
    ...rows('Waiting', open && waitingIn(open)),
    ...rows('Workers', ...workerLines(workers, running.detached)),
    ...rows('Limits', ...limitLines(running.limits)),
    ...rows('Webhooks', webhooks > 0 ? String(webhooks) : undefined),
    ...(channels.length > 0
      ? channelLines(channels, running.linkUrl)
      : rows('Channel', 'none; see "askuser channels add"')),
    ...rows('Access', whoAnswers[running.access]),
    ...(devices.length > 0
      ? rows('Devices', ...devices.map(({ id, label }) => `${label} (${id})`))
      : rows('Devices', 'none; "askuser sign-in" prints a link')),
    ...rows('Held back', ...heldBackLines(running)),
  ];
}

function hostLines({ host, problems }: HostReport): string[] {
  return rows(host === 'claude' ? 'Claude' : 'Codex', ...(problems.length > 0 ? problems : ['set up']));
}

function waitingIn({ questions, tasks }: NonNullable<Status['open']>): string {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  return `${counted(questions.pending, 'question')}, ${counted(tasks.queued + tasks.running + tasks.parked, 'task')}`;
}

function limitLines(limits: Status['limits']): (string | undefined)[] {
  const { defaultTimeoutMs, maxTimeoutMs, maxExtensionMs, retentionMs, callsPerSecond } = limits;
  const brief = (ms: number): string => formatDuration(ms).replace(/ 0\w$/, '');
  return [
    `a question gets ${brief(defaultTimeoutMs)}, and an agent may ask for up to ${brief(maxTimeoutMs)}`,
    `a person may take ${maxExtensionMs > 0 ? `${brief(maxExtensionMs)} more` : 'no more time'}`,
    retentionMs === undefined ? undefined : `what has ended is deleted after ${brief(retentionMs)}`,
    callsPerSecond === undefined ? undefined : `each caller may make ${callsPerSecond} calls a second`,
  ];
}
