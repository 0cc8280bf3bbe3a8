// Strict modes decide the shape. OpenAI's needs every field required, so an empty value stands for an absent one.
// Each limit is both a keyword and a sentence, since some strict modes refuse the keywords.
import { LIMITS } from '@askuser/core';
import { mostQuestions } from './repair/call.ts';
import type { AskUserToolOptions, InputSchema } from './types.ts';

type Property = InputSchema['properties'][string];

export function objectOf(properties: InputSchema['properties']): InputSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

export function withoutLimitKeywords(schema: InputSchema): InputSchema {
  const isLimit = (keyword: string): boolean => keyword === 'maxLength' || keyword === 'maxItems';
  return JSON.parse(JSON.stringify(schema, (keyword, value) => (isLimit(keyword) ? undefined : value)));
}

function text(description: string, limit: number): Property {
  return { type: 'string', maxLength: limit, description: `${description} At most ${limit} characters.` };
}

function flag(description: string): Property {
  return { type: 'boolean', description };
}

/** One question. With `rich`, a list of them. */
export function questionSchema({
  rich,
  onSecret,
  discuss = true,
}: Pick<AskUserToolOptions, 'rich' | 'onSecret' | 'discuss'> = {}): InputSchema {
  const replying = discuss && replyProperties;
  const why = 'Why you ask, and what depends on the answer';
  const { type, question, ...answering } = questionProperties(rich === true, onSecret !== undefined);
  if (!rich)
    return objectOf({
      type,
      question,
      context: text(`${why}. May be empty.`, LIMITS.context),
      ...answering,
      ...replying,
    });
  const header = text('Its topic in a word or two, such as "Database". May be empty.', longestHeader);
  return objectOf({
    context: text(`${why}, in markdown. May be empty.`, LIMITS.context),
    questions: {
      type: 'array',
      maxItems: mostQuestions,
      description: `Questions that belong together, and do not depend on each other's answers. At most ${mostQuestions} questions.`,
      items: objectOf({ header, type, question, ...answering }),
    },
    ...replying,
  });
}

const replyProperties = {
  replyTo: {
    type: 'string',
    description: 'Empty, but after an "asked_back" result: its id. The other fields but "reply" are then not read.',
  },
  reply: text('With "replyTo": your reply to what the person wrote. Otherwise empty.', LIMITS.message),
};

export function noticeSchema(): InputSchema {
  return objectOf({
    text: text('What the person should know, in a sentence or two of plain text.', LIMITS.question),
    context: text('The details, in markdown. May be empty.', LIMITS.context),
  });
}

export function formSchema(): InputSchema {
  return objectOf({ context: text('Why you need it. The person reads this. May be empty.', LIMITS.description) });
}

// Only advice: a longer header is shown too.
const longestHeader = 40;

function questionProperties(hasPreviews: boolean, hasSecrets: boolean) {
  const preview = 'Code, a layout or the like that picking this would give, shown in a fixed-width font. May be empty.';
  return {
    type: {
      type: 'string',
      enum: ['choice', 'text', 'mixed'],
      description: '"choice": pick an option. "text": type an answer. "mixed": pick, and add a comment.',
    },
    question: text('One question, in plain text, that makes sense without the conversation.', LIMITS.question),
    options: {
      type: 'array',
      maxItems: LIMITS.options,
      description: `What the person can pick. Empty for "text". At most ${LIMITS.options} options.`,
      items: objectOf({
        id: text('Short and unique. It comes back in "selected".', LIMITS.optionId),
        label: text('What the person reads.', LIMITS.label),
        description: text('What picking this leads to. May be empty.', LIMITS.description),
        ...(hasPreviews && { preview: text(preview, LIMITS.preview) }),
        recommended: flag('Marks the option that you advise. It is never picked for the person.'),
      }),
    },
    multiple: flag('False, the default, takes exactly one option. True only if several can apply at once.'),
    allowOther: flag('True lets the person type an answer of their own. Use it instead of an "Other" option.'),
    placeholder: text('A hint in the text field. May be empty.', LIMITS.placeholder),
    textRequired: flag('For "mixed": true if the person must add a comment.'),
    ...(hasSecrets && {
      secret: flag('For "text": true for a password or a key. You get a reference, not the value.'),
    }),
  };
}

export function taskSchema({ names, hasFolder }: { names?: readonly string[]; hasFolder?: boolean }): InputSchema {
  // `maxLength` cannot state a limit in bytes.
  const size = `At most ${LIMITS.taskValueBytes} bytes.`;
  const among = names && { enum: [...names] };
  return objectOf({
    to: { ...text('The name of the agent that is to do it.', LIMITS.name), ...among },
    instruction: { type: 'string', description: `What to do, and what to send back. ${size}` },
    input: { type: 'string', description: `The material to work on, as text or JSON. May be empty. ${size}` },
    continues: {
      type: 'string',
      description: 'For a follow-up: the id of an ended task, which its agent then remembers. Otherwise empty.',
    },
    fallback: {
      type: 'array',
      items: { type: 'string', ...among },
      description: 'Agents that take over, in this order, if that one hits a usage limit. Empty waits for its reset.',
    },
    ...(hasFolder && {
      folder: { type: 'string', description: 'Where it is to work. Empty is the folder that you were started in.' },
    }),
  });
}
