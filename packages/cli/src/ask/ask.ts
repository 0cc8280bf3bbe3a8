import type { AskOptions, Attachment, QuestionInput } from '@askuser/client/node';
import { isRecord } from '@askuser/core';
import { withAgent } from '../connect.ts';
import { UsageError } from '../failure.ts';
import { isStandardInput, readAttachments } from '../files/attachments.ts';
import { readJsonFile } from '../files/json-file.ts';
import type { RequestFlags } from '../flags.ts';
import { printJson } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { forTask } from '../task-questions.ts';
import { asMeant } from './as-typed.ts';
import { askAndSave, readyFolder } from './save-files.ts';

/** The keys of a question in JSON that say how it is asked. The others are the question itself. */
const optionsInJson: readonly string[] = [
  ...['key', 'timeoutMs', 'maxExtensionMs', 'assume', 'user', 'workflow', 'metadata', 'about'],
  ...['users', 'group', 'except', 'remindAfterMs', 'quorum', 'escalate'],
];

export interface AskFlags extends RequestFlags {
  option?: string[];
  recommend?: string[];
  multiple?: boolean;
  allowOther?: boolean;
  text?: 'optional' | 'required';
  secret?: boolean;
  allowFiles?: boolean;
  saveTo?: string;
  placeholder?: string;
  file?: string;
  assume?: string[];
}

interface QuestionToAsk {
  question: QuestionInput & { markdown?: boolean; attachments?: readonly Attachment[] };
  options: AskOptions;
}

export async function ask(
  text: string | undefined,
  flags: AskFlags,
  wasTyped: (flag: keyof AskFlags) => boolean,
): Promise<void> {
  if (text !== undefined && flags.file !== undefined) throw new UsageError('Give a question or --file, not both.');
  if (text === undefined && (flags.file ?? '-') === '-' && flags.attach?.some(isStandardInput))
    throw new UsageError('Standard input cannot hold both the question and an attachment.');
  const { question, options } = text === undefined ? await fromFile(flags) : fromFlags(text, flags);
  if (flags.allowFiles) {
    if (question.type === 'form')
      throw new UsageError(
        '--allow-files does not go with a form or a secret. A form takes a field of the type "file".',
      );
    Object.assign(question, { type: question.type === 'choice' ? 'mixed' : question.type, allowFiles: true });
  }
  if (flags.markdown) question.markdown = true;
  if (flags.attach) question.attachments = [question.attachments ?? [], await readAttachments(flags.attach)].flat();

  // A flag overrides the file, and the file overrides the environment.
  for (const flag of ['key', 'workflow'] as const) if (wasTyped(flag)) options[flag] = flags[flag];
  options.timeoutMs = flags.timeout ?? options.timeoutMs;
  const { users, group } = flags;
  const isForTeam = (users ?? group) !== undefined;
  if (isForTeam || wasTyped('user')) Object.assign(options, { user: isForTeam ? undefined : flags.user, users, group });
  options.except = flags.except ? [options.except ?? [], flags.except].flat() : options.except;
  options.about = flags.about ? [options.about ?? [], flags.about].flat() : options.about;
  options.remindAfterMs = flags.remind ?? options.remindAfterMs;
  options.quorum = flags.quorum ?? options.quorum;
  options.escalate = flags.escalate ?? options.escalate;
  if (flags.assume) options.assume = assumptionFor(question, flags.assume);

  const folder = flags.saveTo === undefined ? undefined : readyFolder(flags.saveTo);
  const given = { ...forTask(options), signal: stopSignal() };
  await printJson(await withAgent(flags, (agent) => askAndSave(agent, question, given, folder)));
}

function fromFlags(question: string, flags: AskFlags): QuestionToAsk {
  const { option, recommend = [], multiple = false, allowOther, text, secret, context, placeholder } = flags;
  if (secret) {
    if (option || flags.recommend || multiple || allowOther || text)
      throw new UsageError('--secret asks for one value, so it does not go with --option and its like.');
    const field = { id: 'secret', type: 'secret', label: 'Secret', placeholder } as const;
    return { question: { type: 'form', question, context, fields: [field] }, options: {} };
  }
  if (!option) {
    if (flags.recommend || multiple || allowOther || text === 'optional') {
      throw new UsageError('--recommend, --multiple, --allow-other and --text optional need at least one --option.');
    }
    return { question: { type: 'text', question, context, placeholder }, options: {} };
  }

  const choices = option.map((given) => {
    // Only the first "=" divides, so a label may hold more.
    const [, id = given, label = given] = /^([^=]*)=(.*)$/s.exec(given) ?? [];
    return { id, label, recommended: recommend.includes(id) || undefined };
  });
  const unknown = recommend.find((id) => !choices.some((choice) => choice.id === id));
  if (unknown !== undefined) throw new UsageError(`--recommend ${unknown} is not the id of an --option.`);

  const fields = { question, context, placeholder, options: choices, multiple, allowOther };
  return {
    question: text ? { ...fields, type: 'mixed', textRequired: text === 'required' } : { ...fields, type: 'choice' },
    options: {},
  };
}

/** What is no option's id is text, where the question takes that. The server checks the rest. */
function assumptionFor(question: QuestionInput, given: string[]): AskOptions['assume'] {
  if (question.type === 'form') {
    throw new UsageError(
      '--assume does not go with a form or a secret. A form\'s JSON can have "assume": {"values": {…}}.',
    );
  }
  const options = ('options' in question && Array.isArray(question.options) && question.options) || [];
  const isId = (text: string): boolean => options.some((option) => (option?.id ?? option) === text);
  const [selected, [text, second]] = [given.filter(isId), given.filter((each) => !isId(each))];
  const takesText = question.type !== 'choice' || question.allowOther;
  const unknown = takesText ? second : text;
  if (unknown !== undefined)
    throw new UsageError(
      `--assume ${unknown} is not the id of an option${takesText ? ', and there is room for one text' : ''}.`,
    );
  return { selected, text };
}

/** The file holds what `POST /v1/questions` takes. The client and the server check its fields. */
async function fromFile(flags: AskFlags): Promise<QuestionToAsk> {
  const { file, option, recommend, multiple, allowOther, text, secret, context, placeholder } = flags;
  if (
    [option, recommend, multiple, allowOther, text, secret, context, placeholder].some((flag) => flag !== undefined)
  ) {
    throw new UsageError('Flags such as --option and --context need the question as an argument, not as JSON.');
  }
  if (file === undefined && process.stdin.isTTY) {
    throw new UsageError('Give a question, as in: askuser ask "Deploy?" --option yes --option no');
  }

  const json = await readJsonFile(file ?? '-');
  if (!isRecord(json)) {
    throw new UsageError('The JSON must be one object, such as {"type": "text", "question": "Which region?"}.');
  }
  const entries = Object.entries(asMeant(json));
  const question = Object.fromEntries(entries.filter(([name]) => !optionsInJson.includes(name)));
  const options = Object.fromEntries(entries.filter(([name]) => optionsInJson.includes(name)));
  // "ask" exits 0 whatever the answer, so a script could not tell what was approved.
  if (question.type === 'approval' || question.action)
    throw new UsageError('"askuser ask" takes no approval. Use "askuser approve".');
  const type = question.fields ? 'form' : question.options ? (question.allowFiles ? 'mixed' : 'choice') : 'text';
  return { question: { type, ...question } as QuestionInput, options: options as AskOptions };
}
