// What a tool gave, as it is kept for a node that runs again.
import { isRecord } from '@askuser/core';
import {
  BaseMessage,
  isDirectToolOutput,
  mapStoredMessageToChatMessage,
  type StoredMessage,
  ToolMessage,
} from '@langchain/core/messages';

/** Every object is tagged, so that no data of the tool's can pass for a message. These are stored: keep their shapes. */
type Tagged =
  | { value?: unknown }
  | { list: Tagged[] }
  | { message: StoredMessage }
  | { date: string }
  | { fields: Record<string, Tagged> };

const commandKey = 'askuserCommand';

/** Throws if it could not be made again. */
export function toStoredContent(content: unknown): unknown {
  if (ToolMessage.isInstance(content)) return content.content;
  if (!isRecord(content)) return content;
  if (commandKey in content) throw new Error('It would pass for a Command.');
  if (!isDirectToolOutput(content)) return content;
  const { lg_name, update, goto, graph, resume } = content as Record<string, unknown>;
  if (lg_name !== 'Command') throw new Error('It is neither a message nor a Command.');
  return { [commandKey]: tag({ update, goto, graph, resume }) };
}

export async function fromStoredContent(stored: unknown): Promise<unknown> {
  if (!isRecord(stored) || !(commandKey in stored)) return stored;
  // Only a program that has LangGraph can have stored one. Bundlers let an import be missing if it is in a `try`.
  try {
    const { Command } = await import('@langchain/langgraph');
    return new Command(untag(stored[commandKey] as Tagged) as ConstructorParameters<typeof Command>[0]);
  } catch (cause) {
    throw new Error('The tool has run, but its Command cannot be made again without @langchain/langgraph.', { cause });
  }
}

function tag(value: unknown): Tagged {
  if (Array.isArray(value)) return { list: value.map(tag) };
  if (BaseMessage.isInstance(value)) return { message: value.toDict() };
  if (value instanceof Date) return { date: value.toISOString() };
  if (isRecord(value)) {
    // A Command makes a Send again from its fields.
    const isPlain = value.lg_name === 'Send' || [Object.prototype, null].includes(Object.getPrototypeOf(value));
    if (isPlain) return { fields: mapValues(value, tag) };
  } else if (value == null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) {
    return { value };
  }
  throw new Error('JSON would change it.');
}

function untag(tagged: Tagged): unknown {
  if ('list' in tagged) return tagged.list.map(untag);
  if ('message' in tagged) return mapStoredMessageToChatMessage(tagged.message);
  if ('date' in tagged) return new Date(tagged.date);
  return 'fields' in tagged ? mapValues(tagged.fields, untag) : tagged.value;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
