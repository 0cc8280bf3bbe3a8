import type { Answer, QuestionInput } from '@askuser/core';
import { mapFiles } from '@askuser/core/files';

/** One result can hold the answers of several questions, so each file says which question has it. */
export function withQuestionId(id: string, question: QuestionInput, answer: Answer): Answer {
  return mapFiles(question, answer, (files) => files.map((file) => ({ ...(file as object), id })));
}

/** The question, with room for files if its type has a text to put them beside. */
export function allowingFiles<Asked extends QuestionInput>(question: Asked): Asked {
  return question.type === 'text' || question.type === 'mixed' ? { ...question, allowFiles: true } : question;
}
