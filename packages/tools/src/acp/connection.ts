// One process of a coding agent, from its start to its end.
import { Writable } from 'node:stream';
import { ReadableStream } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as acp from '@agentclientprotocol/sdk';
import { messageOf } from '@askuser/core';
import {
  CannotStart,
  codingAgents,
  endOf,
  type Habits,
  linesOf,
  type Program,
  startProgram,
} from '../programs/index.ts';
import { stricterCodexMode } from './codex-mode.ts';
import { askingRules, startsOpencode } from './opencode-rules.ts';
import type { Settings } from './options.ts';
import type { Place } from './probe.ts';
import { Setback } from './setback.ts';
import { type Activity, watchSilence } from './silence.ts';

/** A signal aborts when the agent takes its request back. */
export interface Listener {
  onUpdate(notification: acp.SessionNotification): void;
  onPermission(request: acp.RequestPermissionRequest, signal: AbortSignal): Promise<acp.RequestPermissionResponse>;
  onQuestion(request: acp.CreateElicitationRequest, signal: AbortSignal): Promise<acp.CreateElicitationResponse>;
  activity(): Activity;
}

export interface Connection {
  readonly habits: Habits;
  readonly about: acp.InitializeResponse;
  /** With none, updates are dropped, such as those that replay a conversation, and nothing is allowed. */
  listener: Listener | undefined;
  /** Rejects with the agent's error, with a `Setback` if it exits or falls silent, or with the reason for `stop`. */
  request<Method extends acp.AgentRequestMethod>(
    method: Method,
    params: acp.AgentRequestParamsByMethod[Method],
  ): Promise<acp.AgentRequestResponsesByMethod[Method]>;
  cancelTurn(sessionId: string): void;
  stop(reason: unknown): void;
}

/** How long an exit and the end of the output may be apart. */
const exitMs = 1_000;

/** However this settles, neither the agent nor what it started is left running. */
export async function withConnection<T>(
  settings: Settings,
  place: Place,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  const sdk = await import('@agentclientprotocol/sdk');
  const { cwd, signal } = place;
  signal?.throwIfAborted();
  const hasRules = startsOpencode(settings);
  const env = hasRules ? { ...place.env, OPENCODE_PERMISSION: await askingRules(settings, place) } : place.env;
  const program = await startProgram(settings.command, settings.args, { cwd, env });
  const { stdin, stdout } = program.child;
  const { stop, stopped } = stopper(signal);
  let connection: Connection | undefined;

  const silence = watchSilence(settings.silenceTimeoutMs, {
    activity: () => connection?.listener?.activity() ?? 'thinking',
    // Even the reply that there is no such method shows that it lives.
    ping: () => void wire.agent.request('_askuser/ping', {}).catch(() => {}),
    onSilence: () => stop(new Setback('silence', `It said nothing for ${settings.silenceTimeoutMs / 1000} seconds.`)),
  });
  /** An agent that is being ended gets no reply, which it would take for a person's. */
  async function reply<Reply>(pending: Promise<Reply> | undefined, otherwise: Reply): Promise<Reply> {
    const response = await Promise.race([stopped, pending]).catch(() => wire.closed.then(() => undefined));
    silence.onSign();
    return response ?? otherwise;
  }
  const wire: acp.ClientConnection = sdk
    .client({ name: 'askuser' })
    .onNotification('session/update', ({ params }) => connection?.listener?.onUpdate(params))
    .onRequest('session/request_permission', ({ params, signal }) =>
      reply(connection?.listener?.onPermission(params, signal), { outcome: { outcome: 'cancelled' } }),
    )
    .onRequest('elicitation/create', ({ params, signal }) =>
      reply(connection?.listener?.onQuestion(params, signal), { action: 'cancel' }),
    )
    .connect(sdk.ndJsonStream(Writable.toWeb(stdin), ReadableStream.from(stdout) as globalThis.ReadableStream));
  stdout.on('data', silence.onSign);
  void exitOf(program, wire).then(stop);

  const request: Connection['request'] = (method, params) =>
    Promise.race([
      stopped,
      // How it exited says more than that the connection closed.
      wire.agent.request(method, params).catch((error) => (wire.signal.aborted ? stopped : Promise.reject(error))),
    ]);
  try {
    // With no files and no terminal on offer, it uses its own tools, and asks for those.
    const clientCapabilities = { elicitation: { form: {} } };
    const about = await request('initialize', { protocolVersion: sdk.PROTOCOL_VERSION, clientCapabilities });
    const cancelTurn = (sessionId: string): void =>
      void wire.agent.notify('session/cancel', { sessionId }).catch(() => {});
    const habits = habitsOf(about);
    if (habits === codingAgents.opencode && !hasRules)
      throw new CannotStart(
        'opencode would ask for nothing. Start it by a command that names it, such as "opencode acp".',
      );
    const stricterMode = habits === codingAgents.codex ? await stricterCodexMode(settings, place) : undefined;
    silence.onSign();
    connection = {
      habits: { ...habits, askingMode: stricterMode ?? habits.askingMode },
      about,
      listener: undefined,
      request,
      cancelTurn,
      stop,
    };
    return await use(connection);
  } finally {
    stop(new Error('The agent is being ended.'));
    silence.stop();
    await program.end();
    wire.close();
  }
}

/** `stopped` rejects with the first reason. */
function stopper(signal: AbortSignal | undefined): { stop(reason: unknown): void; stopped: Promise<never> } {
  let stop!: (reason: unknown) => void;
  const stopped = new Promise<never>((_, reject) => {
    stop = reject;
  });
  const onAbort = (): void => stop(signal?.reason);
  if (signal?.aborted) onAbort();
  signal?.addEventListener('abort', onAbort);
  stopped.catch(() => signal?.removeEventListener('abort', onAbort));
  return { stop, stopped };
}

async function exitOf({ child }: Program, wire: acp.ClientConnection): Promise<Setback> {
  let lastErrors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    lastErrors = endOf(lastErrors + text);
  });
  const emitted = (event: string): Promise<unknown> => new Promise((resolve) => child.once(event, resolve));
  const both = Promise.all([emitted('close'), wire.closed]);
  await Promise.race([emitted('exit'), wire.closed]);
  // What it started may hold its output open, and it may close its output and run on.
  await Promise.race([both, sleep(exitMs, undefined, { ref: false })]);

  const { exitCode, signalCode } = child;
  const exit = signalCode ? `It was killed by ${signalCode}.` : `It exited with code ${exitCode}.`;
  const ending = exitCode === null && !signalCode ? `Its connection broke: ${messageOf(wire.signal.reason)}` : exit;
  return new Setback('exit', [ending, ...linesOf(lastErrors)].join('\n'));
}

function habitsOf({ agentInfo }: acp.InitializeResponse): Habits {
  const known = Object.values(codingAgents).find(({ knownAs }) => knownAs === agentInfo?.name);
  return known ?? { title: agentInfo?.title || agentInfo?.name || 'The agent', limit: 'error' };
}
