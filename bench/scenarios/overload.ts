import { setTimeout as sleep } from 'node:timers/promises';
import type { Lab } from '../lab.ts';
import { hollowPage, manyNames, oddFrames, repeatedSecrets, searchMarks } from '../overload/blocks.ts';
import { busyChat, chatQuorum, manyChats } from '../overload/chats.ts';
import {
  halfSent,
  hollowBatches,
  manyFeeds,
  smallCommands,
  unreadByMany,
  unreadFeeds,
  unreadReplies,
} from '../overload/connections.ts';
import { burst, farNode, outage, reconnect } from '../overload/crowds.ts';
import { largeAnswer, manyLargeAnswers } from '../overload/files.ts';
import { parkStorm, pauseEnd, queueGrowth } from '../overload/queues.ts';
import { hollowQuestions, hollowTasks, largeSnapshot } from '../overload/records.ts';
import { badArray, largePage, manyGets, manyLists } from '../overload/requests.ts';
import { type Case, everyStore, type Outcome, Stage, type StoreKind } from '../overload/stage.ts';
import {
  largeQuorum,
  manyPointers,
  pointerBacklog,
  pointerBacklogOnTwo,
  sharedEndings,
  webhookBacklog,
} from '../overload/teams.ts';
import { heapMb } from '../overload/watched-server.ts';
import { figure, printRow, printTable, storeNames } from '../report.ts';

/** By the ids that `--only` takes. */
export const overloadCases = {
  'pause-end': pauseEnd,
  'park-storm': parkStorm,
  'queue-growth': queueGrowth,
  'bad-array': badArray,
  'large-page': largePage,
  'many-gets': manyGets,
  'many-lists': manyLists,
  'large-snapshot': largeSnapshot,
  'large-answer': largeAnswer,
  'large-answers': manyLargeAnswers,
  'hollow-tasks': hollowTasks,
  'hollow-questions': hollowQuestions,
  'unread-replies': unreadReplies,
  'unread-by-many': unreadByMany,
  'unread-feeds': unreadFeeds,
  'half-sent': halfSent,
  'hollow-batches': hollowBatches,
  'small-commands': smallCommands,
  'many-feeds': manyFeeds,
  'search-marks': searchMarks,
  'repeated-secrets': repeatedSecrets,
  'odd-frames': oddFrames,
  'hollow-page': hollowPage,
  'many-names': manyNames,
  'busy-chat': busyChat,
  'many-chats': manyChats,
  'chat-quorum': chatQuorum,
  burst,
  outage,
  'far-node': farNode,
  reconnect,
  'pointer-backlog': pointerBacklog,
  'pointer-backlog-two': pointerBacklogOnTwo,
  'shared-endings': sharedEndings,
  'many-pointers': manyPointers,
  'large-quorum': largeQuorum,
  'webhook-backlog': webhookBacklog,
};

const longestCaseMs = 90_000;
const longestStallMs = 250;

/** Loads within the limits that could exhaust a small heap, block the event loop, or harm bystanders. */
export async function overload(lab: Lab): Promise<void> {
  const head = ['case', 'store', 'outcome', 'peak resident MB', 'longest stall, ms'];
  printTable(`Overload, with a heap of ${heapMb} MB`, head, []);
  for (const id of lab.chosen(Object.keys(overloadCases) as (keyof typeof overloadCases)[])) {
    const chosen = overloadCases[id];
    for (const kind of lab.chosen(everyStore))
      if (chosen.stores.includes(kind))
        printRow([chosen.title, storeNames[kind], ...(await attempt(lab, kind, chosen))]);
  }
}

async function attempt(lab: Lab, kind: StoreKind, { run }: Case): Promise<string[]> {
  const stage = new Stage(lab, kind);
  const died = stage.death.then((cause) => `the server died: ${cause}`);
  const result: Outcome | string = await Promise.race([
    // A call may fail just before the death that caused it is seen.
    run(stage).catch((error: Error) => sleep(500, `${error.message}`)),
    died,
    sleep(longestCaseMs, `not done in ${longestCaseMs / 1000} s`, { ref: false }),
  ]);
  const vitals = await Promise.all(stage.servers.map((server) => server.vitals()));
  const ending = await Promise.race([died, sleep(0, result)]);
  await stage.close();

  // At a quick run's sizes nothing is overloaded, so a case that does not reach its end is broken.
  if (typeof ending === 'string' && lab.scale < 1) process.exitCode = 1;
  const { holds, detail } = typeof ending === 'string' ? { holds: false, detail: ending } : ending;
  const stallMs = Math.max(0, ...vitals.map((each) => each.longestStallMs));
  const verdict = !holds ? '**fails**' : stallMs >= longestStallMs ? '**stalls**' : 'holds';
  return [`${verdict}: ${detail}`, figure(Math.max(0, ...vitals.map((each) => each.peakResidentMb))), figure(stallMs)];
}
