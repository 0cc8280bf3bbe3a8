import { type Field, LIMITS, type Question } from '@askuser/core';

// A secret would stay in the chat's history, and JSON is not typed on a phone. Types that come later are left out too.
const chatFields: readonly Field['type'][] = [
  'text',
  'number',
  'date',
  'datetime',
  'boolean',
  'select',
  'multiselect',
  'file',
];
const chatTypes: readonly Question['type'][] = ['choice', 'text', 'mixed', 'form', 'approval', 'notice'];

/** A long list needs a search, which a chat's buttons and menus lack. */
function isChatField(field: Field): boolean {
  return chatFields.includes(field.type) && !('options' in field && field.options.length > LIMITS.options);
}

/** An approval can be, though only as it stands: a chat takes no edits. */
export function isAnswerableInChat(question: Question): boolean {
  if (question.type === 'form') return question.fields.every(isChatField);
  return chatTypes.includes(question.type);
}
