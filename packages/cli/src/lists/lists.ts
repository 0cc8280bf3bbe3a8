import {
  isAskUserError,
  type Page,
  type Question,
  type QuestionStatus,
  type Task,
  type TaskStatus,
  type UserClient,
} from '@askuser/client/node';
import { hasResponded } from '@askuser/core';
import { waitsForReader } from '@askuser/core/present';
import { answerText } from '../answer-text.ts';
import { withAgent, withUser } from '../connect.ts';
import type { AgentFlags } from '../flags.ts';
import { print, printJson, tell } from '../output.ts';
import { type PeriodFlags, periodOf } from '../period.ts';
import { joined, teamSentences } from '../team.ts';
import { type Column, formatTable, formatTime } from './table.ts';

interface ListFlags<Status> extends AgentFlags, PeriodFlags {
  search?: string;
  agent?: string;
  status?: Status;
  limit: number;
  json?: boolean;
}

const questionColumns: Column<Question>[] = [
  { title: 'ASKED', cell: ({ createdAt }) => formatTime(createdAt) },
  { title: 'AGENT', cell: ({ agent }) => agent },
  { title: 'STATUS', cell: ({ status }) => status },
  { title: 'QUESTION', cell: ({ question }) => question },
  { title: 'ANSWER', cell: answerOf },
];

const taskColumns = (isWaiting?: (task: Task) => boolean): Column<Task>[] => [
  { title: 'CREATED', cell: ({ createdAt }) => formatTime(createdAt) },
  { title: 'FROM', cell: ({ from }) => from },
  { title: 'TO', cell: ({ to }) => to },
  { title: 'STATUS', cell: (task) => (isWaiting?.(task) ? 'waiting for you' : task.status) },
  { title: 'INSTRUCTION', cell: ({ instruction, redacted }) => (redacted ? '(not shown)' : instruction) },
  { title: 'OUTCOME', cell: outcomeOf },
];

export function history(flags: ListFlags<QuestionStatus | 'ended'>): Promise<void> {
  const { status, workflow, search, agent, user, name } = flags;
  const query = { status, workflow, search, ...periodOf(flags) };
  const people: Column<Question> = { title: 'PEOPLE', cell: (question) => peopleOf(question, name) };
  const show = lister<Question>(flags, 'questions', (items) =>
    items.some(({ users }) => users) ? [...questionColumns, people] : questionColumns,
  );
  return name === undefined
    ? withUser(flags, (client) => show((page) => client.history({ ...query, agent, ...page }))).catch(explain)
    : withAgent(flags, (client) => show((page) => client.questions.list({ ...query, user, ...page })));
}

export function tasks(flags: ListFlags<TaskStatus | 'open' | 'ended'>): Promise<void> {
  const { status, workflow, search, agent, user, name } = flags;
  const query = { status, workflow, search, ...periodOf(flags) };
  if (name !== undefined) {
    const show = lister(flags, 'tasks', () => taskColumns());
    return withAgent(flags, (client) => show((page) => client.tasks.list({ ...query, user, ...page })));
  }
  return withUser(flags, (client) => {
    const show = lister<Task>(flags, 'tasks', (items) => ownTaskColumns(client, items));
    return show((page) => client.taskHistory({ ...query, agent, ...page }));
  }).catch(explain);
}

/** Only the person can read the questions that a task waits on. */
async function ownTaskColumns(client: UserClient, items: Task[]): Promise<Column<Task>[]> {
  if (!items.some(({ status }) => status === 'running')) return taskColumns();
  const [pending, open] = await Promise.all([
    readPages((page) => client.history({ status: 'pending', ...page })),
    readPages((page) => client.taskHistory({ status: 'open', ...page })),
  ]);
  const waiting = pending.items.filter((question) => !hasResponded(question));
  const byId = new Map(open.items.map((task) => [task.id, task]));
  return taskColumns((task) => waitsForReader(task, waiting, (id) => byId.get(id)));
}

function peopleOf(question: Question, agent: string | undefined): string {
  const reader = agent === undefined ? 'person' : 'agent';
  const { ending, approvals, others, skippers, remarks } = teamSentences(question, reader);
  return joined(ending, approvals, others, skippers, remarks);
}

function explain(error: unknown): never {
  if (isAskUserError(error, 'forbidden')) error.message += " With an agent's token, give its --name.";
  throw error;
}

type ReadPage<Item> = (page: { cursor?: string; limit: number }) => Promise<Page<Item>>;

const mostInPage = 500;

async function readPages<Item>(readPage: ReadPage<Item>, limit = Infinity): Promise<Page<Item>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await readPage({ cursor, limit: Math.min(limit - items.length, mostInPage) });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined && items.length < limit);
  return { items, nextCursor: cursor };
}

type ColumnsFor<Item> = (items: Item[]) => Column<Item>[] | Promise<Column<Item>[]>;

function lister<Item>({ limit, json }: ListFlags<string>, noun: string, columnsFor: ColumnsFor<Item>) {
  return async (readPage: ReadPage<Item>): Promise<void> => {
    const { items, nextCursor } = await readPages(readPage, limit);
    if (json) await printJson(items);
    else if (items.length === 0) tell(`No ${noun}.`);
    else await print(formatTable(await columnsFor(items), items, process.stdout.columns));
    if (nextCursor !== undefined) tell(`These are the newest ${limit}. --limit shows more.`);
  };
}

function answerOf(question: Question): string {
  const { answer, status, reason } = question;
  if (status === 'denied' && question.type === 'approval')
    return [`denied ${question.action.name}`, reason].filter(Boolean).join(': ');
  return answer ? answerText(question, answer) : '';
}

function outcomeOf({ result, error, blocked }: Task): string {
  if (blocked) {
    const reason = blocked.reason === 'paused' ? 'paused' : 'usage limit';
    return blocked.until ? `${reason} until ${formatTime(blocked.until)}` : reason;
  }
  return error?.message ?? (typeof result === 'string' ? result : (JSON.stringify(result) ?? ''));
}
