// What `askuser hook` shares with the Claude adapter. It is not part of the published package's exports.
export { answerQuestions } from './claude-questions.ts';
export { askPermission, type Decision } from './decide.ts';
export type { PermissionRequest } from './request.ts';
