// What `askuser hook` shares with the Claude adapter. It is not part of the published package's exports.
export { answerQuestions } from './claude-questions.ts';
export { askPermission } from './decide.ts';
export { shorten } from './request.ts';
