// The fields that the inputs of several operations have.
import { isRecord, LIMITS } from '@askuser/core';
import { schemaKit } from '@askuser/core/schemas';
import * as z from 'zod';

export const { text, json, list } = schemaKit;

export const name = (description: string): z.ZodOptional<z.ZodString> => text(LIMITS.name, description).optional();

export const id = z.string().max(LIMITS.key);
export const key = text(LIMITS.key, 'Repeating a call with the same key is harmless.').optional();
export const agent = name("The agent that calls. By default, the principal's name.");
export const user = name('The person.');
export const workflow = name('The piece of work that this belongs to.');
export const toolCallId = text(LIMITS.key, 'The id that a model gave the tool call which asks.').optional();
export const topic = text(LIMITS.key, 'A newer question with the same topic cancels one that is pending.').optional();
export const traceparent = z
  .string()
  .regex(
    /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/,
    'must be a W3C trace context, such as 00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01.',
  )
  .meta({ description: "A W3C trace context, which its events and webhooks carry. By default its parent task's." })
  .optional();
export const attempt = z.int().min(1);

const latestDate = 8.64e15;
/** Epoch milliseconds. An operation lists such a field in `dates`, so that procedures and routes take a date there. */
export const instant = z.number().min(-latestDate).max(latestDate);

export const pageFields = {
  cursor: z
    .string()
    .regex(/^\w{1,64}$/)
    .optional(),
  limit: z.int().min(1).max(500).optional(),
};

export const postFields = {
  about: list(text(LIMITS.name, 'A subject, such as customer:42.'), LIMITS.about)
    .meta({ description: 'Whom or what it is about, so that it can be erased.' })
    .optional(),
  key,
  timeoutMs: z.number().meta({ description: 'How long until it expires.' }).optional(),
  agent,
  user,
  workflow,
  traceparent,
  parent: z
    .strictObject({ id, attempt })
    .meta({ description: 'The running task whose handler asks. Its user and workflow are inherited.' })
    .optional(),
};

const people = list(text(LIMITS.name, 'A person.'), LIMITS.team);

const group = name("In place of user: a group whose members the server looks up. The principal's groups must list it.");

export const assigneeFields = {
  users: people.meta({ description: 'In place of user: all are asked, and the first answer wins.' }).optional(),
  group,
};

const escalation = z.strictObject({
  afterMs: z.number(),
  users: people.optional(),
  group: name('A group whose members are asked too.'),
  watchers: people.meta({ description: 'People who may read the question, and not answer it.' }).optional(),
});

export const teamFields = {
  ...assigneeFields,
  except: list(text(LIMITS.name, 'A person.'), LIMITS.group)
    .meta({ description: 'People who can never answer.' })
    .optional(),
  quorum: z.number().meta({ description: 'How many different people must approve. 1 by default.' }).optional(),
  escalate: list(escalation, LIMITS.team)
    .meta({
      description:
        'More people to ask, each at a time counted from the asking. Each has one of users, group and watchers.',
    })
    .optional(),
};

// Not z.record, which copies the object and drops a key named __proto__.
export const jsonObject = (description: string): z.ZodOptional<z.ZodUnknown> =>
  json(description).refine((value) => value === undefined || isRecord(value), 'expected a JSON object');
export const metadata = jsonObject('A JSON object that is kept with the question.');

// More keys than this cannot fit in the bytes that a task's value may have.
const keys = list(z.string(), LIMITS.taskValueBytes / 8);
export const defaultKeys = z
  .strictObject({ round: z.int().min(0), used: keys, kept: keys })
  .meta({ description: "The default keys that askuser's own worker had used up at this checkpoint." })
  .optional();
