import { hostname } from 'node:os';
import { dirname } from 'node:path';
import type { AgentClient } from '@askuser/client/node';
import { serveMcp } from '@askuser/tools/mcp';
import manifest from '../../../../package.json' with { type: 'json' };
import { inboxUrl } from '../data/addresses.ts';
import { dataFolderPath } from '../data/data-folder.ts';
import { adviceOn } from '../failure.ts';
import { DEFAULT_USER, serverUrl } from '../flags.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { deadlineOf, withHostedAgent } from '../hosted/hosted.ts';
import { findMismatch } from '../hosted/mismatch.ts';
import { liveWorkers } from '../live-workers.ts';
import { tell } from '../output.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { currentTaskId } from '../task-questions.ts';
import { labelsOfCall } from './session.ts';

export interface McpFlags extends HostedFlags {
  rich?: boolean;
  maxWait?: number;
  folder?: boolean;
}

export async function mcp(flags: McpFlags): Promise<void> {
  const { user = DEFAULT_USER, workflow, rich, maxWait } = flags;
  const stopped = stopSignal();
  async function serve(agent: AgentClient): Promise<void> {
    const { closed, close } = await serveMcp({
      agent,
      version: manifest.version,
      ...deadlineOf(flags),
      rich,
      maxWaitMs: maxWait,
      inboxUrl: inboxOf(flags),
      place: JSON.stringify([hostname(), process.cwd(), user, workflow].concat(currentTaskId() ?? [])),
      labelsOf(meta) {
        const labels = labelsOfCall(meta, dataFolderPath(flags.dataDir));
        return { ...labels, workflow: workflow ?? labels?.workflow };
      },
      adviceOn,
      folder: folderOf(flags),
      workers: await liveWorkers(flags),
    });
    // It carries on: the server may be set right meanwhile, and a host does not start its MCP servers again.
    findMismatch(flags).then((mismatch) => mismatch && tell(mismatch));
    await Promise.race([closed, untilAborted(stopped)]);
    await close();
  }
  // Before it asks, it lists the questions that it might take over.
  const newWork = ['questions.list', 'questions.post', 'tasks.post', 'tasks.workers'];
  await withHostedAgent(flags, serve, { isPatient: true, newWork });
}

/** A desktop app, which works in no folder, starts its servers at the top of the file system. */
function folderOf({ folder }: McpFlags): string | undefined {
  const here = process.cwd();
  return folder === false || dirname(here) === here ? undefined : here;
}

/** The model is told this, so it has nothing of a URL that may be secret. */
function inboxOf(flags: McpFlags): string | undefined {
  const url = serverUrl(flags).replace(/^ws/, 'http');
  if (!URL.canParse(url)) return undefined;
  const { origin, pathname } = new URL(url);
  return inboxUrl(origin + pathname.replace(/\/+$/, ''), flags.token === undefined ? flags.user : undefined);
}
