// What `askuser work` shares with the ACP handler. It is not part of the published package's exports.
export {
  type CodingAgent,
  type CodingAgentName,
  codingAgentNames,
  codingAgents,
  type Habits,
} from './coding-agents.ts';
export { describeReset, endOf, linesOf, printedLimit } from './last-words.ts';
export { promptKeyPrefix } from './prompt-key.ts';
export { saveFile } from './save-file.ts';
export { CannotStart, type Program, requireProgram, startProgram } from './start.ts';
