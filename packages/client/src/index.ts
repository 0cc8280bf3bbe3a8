export type {
  Answer,
  AnswerInput,
  AnswerTo,
  Blocked,
  ChoiceQuestionInput,
  Connection,
  ErrorCode,
  Issue,
  Json,
  MixedQuestionInput,
  Option,
  Page,
  PortLike,
  Question,
  QuestionInput,
  QuestionStatus,
  StreamObserver,
  Task,
  TaskFailure,
  TaskInput,
  TaskStatus,
  TextQuestionInput,
  Transport,
} from '@askuser/core';
export { AskUserError, isAskUserError } from '@askuser/core';
export { createAgentClient } from './agent/agent.ts';
export type * from './agent/types.ts';
export type { NetworkOptions, Token } from './transports/endpoint.ts';
export { type HttpOptions, httpTransport } from './transports/http.ts';
export { linkTransport, type TrpcLink } from './transports/link.ts';
export { messagePortTransport } from './transports/message-port.ts';
export { webSocketTransport } from './transports/web-socket.ts';
export { UsageLimitError, type UsageLimitOptions } from './usage-limit.ts';
export { usageLimitFrom } from './usage-limit-from/index.ts';
export { createUserClient, type HistoryOptions, type UserClient, type UserClientOptions } from './user.ts';
export type { ConnectionState, UserState } from './user-view.ts';
