import { randomUUID } from 'node:crypto';
import type { Runs, SavedRun } from 'askuser/tools/ai-sdk';
import { sql } from './database';
import type { Person } from './sessions';

export interface Chat extends SavedRun {
  id: string;
  tenant: string;
  owner: string;
  /** The id of the customer whom it is about. */
  customer: string;
}

const CHATS_ON_A_PAGE = 30;

export async function createChat({ tenant, name }: Person, customer: string, text: string): Promise<string> {
  const id = randomUUID();
  const title = text.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 80);
  const messages = JSON.stringify([{ role: 'user', content: text }]);
  await sql`insert into chats (id, tenant, owner, customer, title, messages, created_at)
    values (${id}, ${tenant}, ${name}, ${customer}, ${title}, ${messages}, ${new Date().toISOString()})`;
  return id;
}

/** Newest first. The first page is 1. */
export async function chatsOf({ tenant, name }: Person, page = 1) {
  const rows = await sql<{ id: string; title: string }>`
    select id, title from chats where tenant = ${tenant} and owner = ${name} order by created_at desc, id
    limit ${CHATS_ON_A_PAGE + 1} offset ${(page - 1) * CHATS_ON_A_PAGE}`;
  return { chats: rows.slice(0, CHATS_ON_A_PAGE), hasOlder: rows.length > CHATS_ON_A_PAGE };
}

/** Changes whenever this person starts a chat, or one of theirs changes or is erased. */
export async function deskVersion({ tenant, name }: Person): Promise<number> {
  const [row] = await sql<{
    total: unknown;
  }>`select sum(version + 1) as total from chats where tenant = ${tenant} and owner = ${name}`;
  return Number(row?.total);
}

/** Whoever's it is. For a person's request, use `ownChat`. */
export async function loadChat(id: string): Promise<Chat | undefined> {
  if (!/^[\w-]+$/.test(id)) return undefined;
  const [row] = await sql<Omit<Chat, 'messages'> & { messages: string }>`
    select id, tenant, owner, customer, messages, version, busy_until as "heldUntil" from chats where id = ${id}`;
  return row && { ...row, messages: JSON.parse(row.messages) };
}

/** Someone else's chat looks like one that does not exist. */
export async function ownChat({ tenant, name }: Person, id: string): Promise<Chat | undefined> {
  const chat = await loadChat(id);
  return chat?.tenant === tenant && chat.owner === name ? chat : undefined;
}

/** False if one is left because the assistant is at work on it, and could still ask something. */
export async function deleteChatsAbout(tenant: string, customer: string): Promise<boolean> {
  await sql`delete from chats where tenant = ${tenant} and customer = ${customer} and busy_until < ${Date.now()}`;
  return (await sql`select id from chats where tenant = ${tenant} and customer = ${customer}`).length === 0;
}

/** How `advanceRun` reads and writes a chat. A write that is based on an older version does nothing. */
export const runs: Runs = {
  load: loadChat,
  async save(id, { messages, version, heldUntil }) {
    const rows = await sql`
      update chats set messages = ${JSON.stringify(messages)}, version = ${version}, busy_until = ${heldUntil}
      where id = ${id} and version = ${version - 1} returning id`;
    return rows.length > 0;
  },
};

/** False if the chat has changed. */
export function addText({ id, messages, version }: Chat, text: string): Promise<boolean> {
  return runs.save(id, {
    messages: [...messages, { role: 'user', content: text }],
    version: version + 1,
    heldUntil: 0,
  });
}

/** Why the person cannot write now. Undefined once the model has had its say and waits for nothing. */
export function whyHeld({ messages }: Chat): string | undefined {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return 'You can send once the assistant has finished.';
  const calls = typeof last.content === 'string' ? [] : last.content.filter((part) => part.type === 'tool-call');
  if (calls.length === 0) return undefined;
  if (calls.some(({ toolName }) => toolName === 'ask_user'))
    return 'You can send once you have answered or skipped the question above.';
  const what = calls.some(({ toolName }) => toolName === 'refund')
    ? 'finance has decided'
    : 'the customer has answered';
  return `You can send once ${what}. Meanwhile you can start a new chat.`;
}

export const isIdle = (chat: Chat): boolean => whyHeld(chat) === undefined;
