import { countCodePoints, invalid, isRecord, LIMITS, type Option, overLimit, toError } from '@askuser/core';
import { decode, Fields, fold, refuse } from './fields.ts';
import { refuseLeakedMarkup } from './markup.ts';
import { notesOf, paragraphs, prose, restOf } from './wording.ts';

type ListedOption = Omit<Option, 'id'> & { id: string | undefined };

const example = '{"id":"aws","label":"AWS"}';
const listNames = ['options', 'choices', 'suggestions', 'suggestedAnswers', 'suggestedResponses', 'followUp'].concat(
  ['answers', 'possibleAnswers', 'predefinedOptions', 'alternatives', 'candidates', 'buttons', 'quickReplies'],
  ['items', 'values', 'enum'],
);
const labelNames = ['label', 'title', 'text', 'name', 'option', 'choice', 'answer', 'suggestion'] as const;
const descriptionNames = ['description', 'desc', 'details', 'detail', 'hint', 'explanation', 'subtitle'];

/** The options as the model listed them, under whatever name, each with a label and a unique id. */
export function repairOptions(fields: Fields): Option[] {
  const [first, ...others] = fields
    .all(...listNames)
    .map(([name, value]) => ({ path: fields.path + name, items: listOf(decode(value), fields.path + name) }))
    .filter(({ items }) => items.length > 0);
  if (!first) return [];
  const options = optionsOf(first.items, first.path);
  for (const { items, path } of others) {
    const isRepeat = JSON.stringify(optionsOf(items, path)) === JSON.stringify(options);
    if (!isRepeat) refuse(path, `cannot go with ${first.path}. Give one list, as "options".`);
  }
  return options;
}

function optionsOf(items: unknown[], path: string): Option[] {
  // One more may be a catch-all, which does not count.
  if (items.length > LIMITS.options + 1) {
    throw toError(invalid([overLimit(path, LIMITS.options, items.length, 'items long')]));
  }
  return withIds(items.map((item, index) => listedOptionOf(item, `${path}[${index}]`)));
}

function listOf(value: unknown, path: string): unknown[] {
  if (value === null) return [];
  if (Array.isArray(value)) return value;
  // `{ aws: 'AWS' }` maps ids to labels, but `{ label: 'AWS' }` does not.
  if (isRecord(value) && new Fields(value).any('label', 'title', 'text', 'name', 'option') === undefined) {
    const entries = Object.entries(value);
    if (entries.every(([, label]) => typeof label === 'string')) return entries.map(([key, label]) => ({ key, label }));
  }
  return refuse(path, `must be a valid JSON array of objects, such as [${example}].`);
}

function listedOptionOf(item: unknown, path: string): ListedOption {
  if (item === null || Array.isArray(item)) refuse(path, `must be an object, such as ${example}.`);
  // A label may itself be JSON, such as a choice between two configurations.
  const decoded = decode(item);
  const isEncoded = isRecord(decoded) && 'label' in decoded;
  const fields = new Fields(isEncoded ? decoded : isRecord(item) ? item : { label: item }, `${path}.`);

  const [ownId, key, value] = [fields.text('id'), fields.text('key'), fields.text('value')];
  const named = prose(fields, ...labelNames);
  const described = restOf(fields, ...labelNames, ...descriptionNames);
  const label = named ?? value ?? key ?? ownId ?? described[0] ?? refuse(`${path}.label`, 'is required.');
  const preview = fields.text('preview', 'markdown');
  if (preview) refuseLeakedMarkup(`${path}.preview`, preview);
  const recommended = fields.flag('recommended', 'isRecommended', 'default', 'isDefault');
  const wording = [key, value].filter((text) => text !== undefined && isWording(text, label));
  const description = paragraphs([...wording, ...described, ...notesOf(fields)].filter((text) => text !== label));
  return {
    id: ownId ?? key ?? value,
    label,
    ...(description && { description }),
    ...(preview && { preview }),
    ...(recommended && { recommended }),
  };
}

// "A", "2" or "(b)".
const marker = /^\W?[a-z\d]\d?\W?$/i;
// "aws", "us-east-1", "keepIt" or "KEEP_IT".
const code = /^(?:[a-z\d][\w.:/-]*|[A-Z\d]+_\w+)$/;

/** A `key` or a `value` is usually a code for the model, but some models put the person's words there. */
function isWording(text: string, label: string): boolean {
  if (marker.test(text) || fold(label).includes(fold(text))) return false;
  return marker.test(label) || !code.test(text);
}

/** Prefers the model's id, then the label, then the position. Nothing is random, so a retry gets the same ids. */
function withIds(listed: ListedOption[]): Option[] {
  const taken = new Set<string>();
  function take(id: string | undefined): string | undefined {
    if (id === undefined || taken.has(id) || countCodePoints(id) > LIMITS.optionId) return undefined;
    taken.add(id);
    return id;
  }
  // The model's own ids go first, so that a made-up one never displaces them.
  const ownIds = listed.map(({ id }) => take(id));
  return listed.map((option, index) => {
    let id = ownIds[index] ?? take(option.label);
    for (let number = index + 1; id === undefined; number++) id = take(`option-${number}`);
    return { ...option, id };
  });
}
