import type { Asker, AskOptions, FormRequest } from '@askuser/client';
import { schemaFormOf } from '@askuser/client/schema-form';
import { checkOptions, checkQuestion, hasSecrets, type Known, throwIfInvalid } from '@askuser/core';
import { isPending, type Pending } from './advance.ts';
import { resumable } from './pending.ts';
import { argumentsOf, refuse } from './repair/fields.ts';
import { contextNames } from './repair/question.ts';
import { notesOf, paragraphs, restOf } from './repair/wording.ts';
import { resultOf, unanswered } from './results.ts';
import { formSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownAskSettings } from './settings.ts';
import { storableCallId } from './tool-call-id.ts';
import type { FormResult, FormToolOptions, ResumableTool } from './types.ts';

export const knownFormOptions: Known<FormToolOptions> = {
  ...knownAskSettings,
  ...{ question: 1, context: 1, markdown: 1, attachments: 1, schema: 1, order: 1 },
  ...{ name: 1, description: 1, limitKeywords: 1 },
};

/**
 * A tool with which a model has the person fill in your form. The model can only say why it asks. It gets the schema's
 * output as JSON, so a schema with a secret is `invalid`.
 *
 * @example
 * const tool = createFormTool(agent, { question: 'Where to?', schema: z.object({ city: z.string() }) });
 * const result = await tool.execute({ context: 'To send the replacement.' });
 */
export function createFormTool(agent: Asker, options: FormToolOptions): ResumableTool<string, FormResult> {
  checkOptions(options, knownFormOptions);
  const { request, settings, name = 'ask_form', description, limitKeywords = true } = partsOf(options ?? {});
  checkSettings(agent, settings);
  if (typeof request.question !== 'string') refuse('question', 'is required: it is the title of the form.');
  const { fields } = schemaFormOf(request.schema, request.order);
  const form = { type: 'form', question: request.question, context: request.context, fields } as const;
  throwIfInvalid(checkQuestion(form));
  if (hasSecrets(form)) refuse('schema', "holds a secret, which the model would read. Use ask_user's onSecret.");
  const usual = [
    `Have the person fill in the form ${JSON.stringify(request.question)}, and wait for its values.`,
    `It asks for ${fields.map(({ label }) => JSON.stringify(label)).join(', ')}.`,
    'Only the status "answered" carries values.',
  ];

  return {
    name,
    description: description ?? usual.join(' '),
    inputSchema: limitKeywords ? formSchema() : withoutLimitKeywords(formSchema()),
    execute: resumable(agent, (asker, input, { key, topic, signal, toolCallId }) => {
      async function ask(): Promise<FormResult | Pending> {
        const context = paragraphs([request.context, ...wordsIn(input)]);
        const given = { ...settings, key, topic, signal, toolCallId: storableCallId(toolCallId) };
        const filled = await asker.askForm({ ...request, context }, given);
        if (isPending(filled)) return filled;
        const message = 'The person filled in the form. What they gave is in "values".';
        return { status: 'answered', id: filled.id, values: toJson(filled.values), message };
      }
      return resultOf(
        ask,
        (error) => (error.key && error.code === 'invalid' ? refusedValues : unanswered(error)),
        signal,
      );
    }),
  };
}

const refusedValues: FormResult = {
  status: 'invalid',
  message: "The person tried several times, but the form's rules refused what they gave. There are no values.",
};

type Parts = Pick<FormToolOptions, 'name' | 'description' | 'limitKeywords'> & {
  request: FormRequest;
  settings: AskOptions;
};

export function partsOf(options: FormToolOptions): Parts {
  const { question, context, markdown, attachments, schema, order, name, description, limitKeywords, ...settings } =
    options;
  const request = { question, context, markdown, attachments, schema, order };
  return { request, settings, name, description, limitKeywords };
}

function wordsIn(input: unknown): string[] {
  const fields = argumentsOf(input || {}, '{"context":"To send the parcel."}');
  return [...restOf(fields, ...contextNames), ...notesOf(fields)];
}

/** A result is stored and sent as JSON, in which a file would be `{}`. */
function toJson(values: unknown): unknown {
  const plain = (_key: string, value: unknown): unknown => {
    if (value instanceof File) return { name: value.name, mediaType: value.type, bytes: value.size };
    return typeof value === 'bigint' ? String(value) : value;
  };
  return JSON.parse(JSON.stringify(values, plain) ?? 'null');
}
