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
export type * from './channels/channel.ts';
export type { ErasedCounts } from './erasing/walk.ts';
export type { AskUserServer } from './host/askuser-server.ts';
export type { AuditQuery } from './host/audit.ts';
export type { EraseOptions } from './host/erase.ts';
export type { FetchOptions, ListenOptions, ServerOptions } from './host/options.ts';
export type { PruneOptions } from './host/prune.ts';
export type { Limits } from './limits.ts';
export type { LinkToOptions } from './links/links.ts';
export type { LinkOptions } from './links/settings.ts';
export type { QuestionEvent, ServerErrorEvent, ServerEvent, TaskEvent, WebhookEvent } from './observe/events.ts';
export type { Stats } from './observe/monitor.ts';
export type { ProofOptions } from './proofs/keys.ts';
export { createAskUserServer } from './server.ts';
export { type MemoryStoreOptions, memoryStore } from './stores/memory.ts';
export type * from './stores/store.ts';
export { localTransport } from './transports/local.ts';
export { type AskUserProcedures, type AskUserProceduresOptions, askUserProcedures } from './trpc/mount.ts';
export type { AskUserRouter } from './trpc/router.ts';
export type { WebhookBody } from './webhooks/body.ts';
export type { WebhookOptions } from './webhooks/receivers.ts';
