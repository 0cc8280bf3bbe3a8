export type {
  Action,
  Answer,
  AnswerInput,
  AnswerTo,
  ApprovalQuestionInput,
  ApprovalRequest,
  Assignees,
  Assumption,
  Attachment,
  AttachmentInfo,
  Blocked,
  ChoiceQuestionInput,
  Connection,
  Editable,
  ErrorCode,
  Escalation,
  FallbackOptions,
  Field,
  FileInfo,
  FormQuestionInput,
  Grant,
  GrantOffer,
  Handover,
  Issue,
  Json,
  LapsedResponse,
  MixedQuestionInput,
  NoticeQuestionInput,
  Option,
  Page,
  PortLike,
  PreviousTask,
  Profile,
  Question,
  QuestionInput,
  QuestionMessage,
  QuestionResponse,
  QuestionStatus,
  StreamObserver,
  Task,
  TaskFailure,
  TaskInput,
  TaskStatus,
  TaskStep,
  TeamOptions,
  TextQuestionInput,
  Transport,
  WorkerInfo,
} from '@askuser/core';
export { AskUserError, isAskUserError, unansweredOf } from '@askuser/core';
export type { UploadOptions, UploadProgress } from '@askuser/core/files';
export { type AgentClient, type AgentClientOptions, createAgentClient } from './agent/agent.ts';
export type { Approval } from './agent/approvals.ts';
export type { Asker } from './agent/asker.ts';
export type { ApprovalClaim } from './agent/claims.ts';
export type { FormRequest } from './agent/forms.ts';
export type { RunningTask, TaskHandler } from './agent/handler.ts';
export type { HeardMessage, OnMessage, SendMessageOptions } from './agent/messages.ts';
export type { Notice, NoticeRequest, NotifyOptions } from './agent/notices.ts';
export type { GetOptions, PostOptions, WaitOptions } from './agent/options.ts';
export type { AskOptions, PostQuestionOptions } from './agent/question-post.ts';
export type { GetQuestionOptions, QuestionListOptions, Questions } from './agent/questions.ts';
export type { AskAgentOptions, TaskListOptions, TaskPostOptions, Tasks, TaskWaitOptions } from './agent/tasks.ts';
export type { ValueSchema } from './agent/value-schema.ts';
export type { ServeOptions, Worker } from './agent/worker.ts';
export { RetryError, type RetryOptions, UnansweredError, type UnansweredOptions } from './handler-errors.ts';
export type { NetworkOptions, Token } from './transports/endpoint.ts';
export { type HttpOptions, httpTransport } from './transports/http.ts';
export { linkTransport, type TrpcLink } from './transports/link.ts';
export { messagePortTransport } from './transports/message-port.ts';
export { webSocketTransport } from './transports/web-socket.ts';
export { UsageLimitError, type UsageLimitOptions } from './usage-limit.ts';
export { usageLimitFrom } from './usage-limit-from/index.ts';
export { createUserClient, type HistoryOptions, type UserClient, type UserClientOptions } from './user.ts';
export type { ConnectionState, UserState } from './user-view.ts';
export { type ProvenApproval, type VerifyProofOptions, verifyProof } from './verify-proof.ts';
