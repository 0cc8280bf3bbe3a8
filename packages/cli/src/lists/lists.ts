import {
  isAskUserError,
  type Question,
  type QuestionStatus,
  type Task,
  type TaskStatus,
  type UserClient,
} from '@askuser/client';
import { answerText, assumedText, messagesText, titleText } from '../answer-text.ts';
import { withAgent, withUser } from '../connect.ts';
import { type AgentFlags, DEFAULT_USER } from '../flags.ts';
import { print, printJson, tell } from '../output.ts';
import { type PeriodFlags, periodOf } from '../period.ts';
import { joined, teamSentences } from '../team.ts';
import { type ReadPage, readPages } from './pages.ts';
import { type Column, formatTable, formatTime } from './table.ts';
import { describeHolder, hindranceOf, resultOf, SHORT_ID_LENGTH } from './task-words.ts';
import { waitingForPerson } from './waiting.ts';

interface ListFlags<Status> extends AgentFlags, PeriodFlags {
  search?: string;
  agent?: string;
  status?: Status;
  limit: number;
  json?: boolean;
  notices?: boolean;
}

const questionColumns: Column<Question>[] = [
  { title: 'ASKED', cell: ({ createdAt }) => formatTime(createdAt) },
  { title: 'AGENT', cell: ({ agent }) => agent },
  { title: 'STATUS', cell: ({ status }) => status },
  { title: 'QUESTION', cell: titleText },
  { title: 'ANSWER', cell: answerOf },
];

const originColumns: Column<Task>[] = [
  { title: 'CREATED', cell: ({ createdAt }) => formatTime(createdAt) },
  { title: 'FROM', cell: ({ from }) => from },
];

/** `waitsFor` gives the person for whom a task waits, if it does. */
const taskColumns = (waitsFor: (task: Task) => string | undefined): Column<Task>[] => [
  { title: 'ID', cell: ({ id }) => id.slice(-SHORT_ID_LENGTH) },
  // On a narrow screen they would leave no room for what became of it.
  ...(process.stdout.columns < 120 ? [] : originColumns),
  { title: 'TO', cell: describeHolder },
  { title: 'STATUS', cell: (task) => (waitsFor(task) ? `waiting for ${waitsFor(task)}` : task.status) },
  { title: 'INSTRUCTION', cell: ({ instruction, redacted }) => (redacted ? '(not shown)' : instruction) },
  { title: 'OUTCOME', cell: outcomeOf },
];

export function history(flags: ListFlags<QuestionStatus | 'ended'>): Promise<void> {
  const { status, workflow, search, notices, agent, user, name } = flags;
  const query = { status, workflow, search, notices, ...periodOf(flags) };
  const people: Column<Question> = { title: 'PEOPLE', cell: (question) => peopleOf(question, name) };
  const show = lister<Question>(flags, 'questions', (items) => [
    ...questionColumns,
    ...(items.some(({ users }) => users) ? [people] : []),
    ...(items.some(({ messages }) => messages) ? [{ title: 'MESSAGES', cell: messagesText }] : []),
  ]);
  return name === undefined
    ? withUser(flags, (client) => show((page) => client.history({ ...query, agent, ...page }))).catch(explain)
    : withAgent(flags, (client) => show((page) => client.questions.list({ ...query, user, ...page })));
}

export function tasks(flags: ListFlags<TaskStatus | 'open' | 'ended'>): Promise<void> {
  const { status, workflow, search, agent, user, name } = flags;
  const query = { status, workflow, search, ...periodOf(flags) };
  if (name !== undefined) {
    const show = lister<Task>(flags, 'tasks', (items) => agentsTaskColumns(flags, items));
    return withAgent(flags, (client) => show((page) => client.tasks.list({ ...query, user, ...page })));
  }
  return withUser(flags, (client) => {
    const show = lister<Task>(flags, 'tasks', (items) => ownTaskColumns(client, items));
    return show((page) => client.taskHistory({ ...query, agent, ...page }));
  }).catch(explain);
}

async function ownTaskColumns(client: UserClient, items: Task[]): Promise<Column<Task>[]> {
  const waiting = await waitingForPerson(client, items);
  return taskColumns(({ id }) => (waiting.has(id) ? 'you' : undefined));
}

/** The local token reads as each task's person too. An agent's own token cannot. */
async function agentsTaskColumns(flags: AgentFlags, items: Task[]): Promise<Column<Task>[]> {
  const running = flags.token === undefined ? items.filter(({ status }) => status === 'running') : [];
  const people = new Map<string, string>();
  for (const user of new Set(running.map((task) => task.user))) {
    const waiting = await withUser({ ...flags, user }, (client) => waitingForPerson(client, running));
    for (const id of waiting) people.set(id, user === (flags.user ?? DEFAULT_USER) ? 'you' : user);
  }
  return taskColumns(({ id }) => people.get(id));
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
  if (question.assumed) return `assumed: ${assumedText(question)}`;
  return answer ? answerText(question, answer) : '';
}

function outcomeOf(task: Task): string {
  if (!task.settledAt) return hindranceOf(task) ?? task.progress ?? '';
  return task.error?.message ?? resultOf(task);
}
