import { expectTypeOf, it } from 'vitest';
import {
  type AgentClient,
  type FileInfo,
  isAskUserError,
  type Question,
  type QuestionInput,
  type UserClient,
  type UserState,
} from '../index.ts';

declare const agent: AgentClient;
declare const user: UserClient;

it('infers option ids with no `as const`', async () => {
  const { selected, text } = await agent.askUser({
    type: 'choice',
    question: 'Where?',
    options: [
      { id: 'aws', label: 'AWS', recommended: true },
      { id: 'gcp', label: 'GCP' },
    ],
  });
  expectTypeOf(selected).toEqualTypeOf<('aws' | 'gcp')[]>();
  expectTypeOf(text).toEqualTypeOf<string | undefined>();
});

it('types text as a string only where it is required', async () => {
  const options = [{ id: 'a', label: 'A' }];
  const flag = Math.random() > 0.5;
  expectTypeOf((await agent.askUser({ type: 'text', question: '?' })).text).toEqualTypeOf<string>();
  expectTypeOf(
    (await agent.askUser({ type: 'mixed', question: '?', options, textRequired: true })).text,
  ).toEqualTypeOf<string>();
  expectTypeOf((await agent.askUser({ type: 'mixed', question: '?', options })).text).toEqualTypeOf<
    string | undefined
  >();
  expectTypeOf((await agent.askUser({ type: 'mixed', question: '?', options, textRequired: flag })).text).toEqualTypeOf<
    string | undefined
  >();
});

it('falls back to strings for a question that is built at run time', async () => {
  const answer = await agent.askUser({} as QuestionInput);
  expectTypeOf(answer.selected).toEqualTypeOf<string[]>();
  expectTypeOf(answer.text).toEqualTypeOf<string | undefined>();
});

it('refuses a malformed question', () => {
  // @ts-expect-error a choice needs options
  agent.askUser({ type: 'choice', question: '?' });
  // @ts-expect-error a text question has none
  agent.askUser({ type: 'text', question: '?', options: [{ id: 'a', label: 'A' }] });
  // @ts-expect-error there is no such type
  agent.askUser({ type: 'poll', question: '?' });
});

it('infers ids inside a handler too, and types its input', () => {
  agent.serve<{ diff: string }, { done: number }>(async (task) => {
    const { selected } = await task.askUser({ type: 'choice', question: '?', options: [{ id: 'ok', label: 'OK' }] });
    expectTypeOf(selected).toEqualTypeOf<'ok'[]>();
    expectTypeOf(task.input.diff).toBeString();
    expectTypeOf(task.checkpoint).toEqualTypeOf<{ done: number } | undefined>();
  });
  expectTypeOf(agent.askAgent({ to: 'a', instruction: 'b' })).resolves.toBeUnknown();
});

it('narrows errors and questions', () => {
  const error: unknown = undefined;
  if (isAskUserError(error, 'breaker_open')) expectTypeOf(error.code).toEqualTypeOf<'breaker_open'>();
  const question = {} as Question;
  expectTypeOf(question.expiresAt).toEqualTypeOf<Date>();
  if (question.type === 'choice') expectTypeOf(question.options).not.toBeNullable();
});

it('fits useSyncExternalStore', () => {
  expectTypeOf(user.subscribe).toExtend<(onChange: () => void) => () => void>();
  expectTypeOf(user.getState).returns.toEqualTypeOf<UserState>();
});

it('has files only where they were asked for, and then may lack text', async () => {
  const plain = await agent.askUser({ type: 'text', question: 'Why?' });
  expectTypeOf(plain.text).toEqualTypeOf<string>();
  expectTypeOf(plain).not.toHaveProperty('files');
  const { text, files } = await agent.askUser({ type: 'text', question: 'Why?', allowFiles: true });
  expectTypeOf(text).toEqualTypeOf<string | undefined>();
  expectTypeOf(files).toEqualTypeOf<FileInfo[] | undefined>();
  const fields = [{ id: 'photo', type: 'file', label: 'Photo' }] as const;
  const { values } = await agent.askUser({ type: 'form', question: 'What?', fields });
  expectTypeOf(values.photo).toEqualTypeOf<FileInfo[]>();
});
