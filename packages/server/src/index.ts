export type { BreakerSettings, Clock, ErrorCode, PortLike, Question, Task } from '@askuser/core';
export { AskUserError, ChannelError, isAskUserError } from '@askuser/core';
export type {
  AgentPrincipal,
  AuditorPrincipal,
  Authenticate,
  Credentials,
  Principal,
  UserPrincipal,
} from './access/access.ts';
export { type SignedTokens, type SignedTokensOptions, signedTokens } from './access/signed-tokens.ts';
export type { AuditQuery } from './audit.ts';
export type * from './channels/channel.ts';
export type { Limits } from './limits.ts';
export type { LinkToOptions } from './links/links.ts';
export type { LinkOptions } from './links/settings.ts';
export { localTransport } from './local-transport.ts';
export { type AskUserProcedures, type AskUserProceduresOptions, askUserProcedures } from './mount.ts';
export type { QuestionEvent, ServerErrorEvent, ServerEvent, TaskEvent, WebhookEvent } from './observe/events.ts';
export type { Stats } from './observe/monitor.ts';
export type { FetchOptions, ListenOptions, ServerOptions } from './options.ts';
export { type AskUserServer, createAskUserServer } from './server.ts';
export { type MemoryStoreOptions, memoryStore } from './stores/memory.ts';
export type * from './stores/store.ts';
export type { AskUserRouter } from './trpc/router.ts';
export type { WebhookBody } from './webhooks/body.ts';
export type { WebhookOptions } from './webhooks/receivers.ts';
