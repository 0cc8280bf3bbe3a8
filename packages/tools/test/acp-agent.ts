// A scripted coding agent. Each start of it is a real process, which relays the protocol to the script here.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const names = {
  claude: '@agentclientprotocol/claude-agent-acp',
  codex: '@agentclientprotocol/codex-acp',
  gemini: 'gemini-cli',
  opencode: 'OpenCode',
};
export const never = new Promise(() => {});
const allOptions = ['allow_always', 'allow_once', 'reject_always', 'reject_once'];

/**
 * Each of `turns` takes one prompt. It is a last message, or a function that may return one, return a `stopReason`, or
 * throw a JSON-RPC error. `methods` replaces any other reply. `config` is what Codex and opencode give as their own.
 */
export async function scriptedAgent(turns, { name = 'Scripted', methods = {}, config = {} } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'askuser-acp-')));
  mkdirSync(join(root, 'shop'));
  /** `calls` has each request but the prompts, as "METHOD SESSION MODE". */
  const seen = { processes: [], calls: [], prompts: [] };
  let sessions = 0;

  const server = createServer((socket) => {
    const send = (message) => socket.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const replies = [];
    const request = (method, params) =>
      new Promise((resolve) => send({ id: replies.push(resolve) - 1, method, params }));
    let onCancel = () => {};

    async function prompt({ sessionId, prompt: [{ text }] }) {
      const turn = turns[seen.prompts.push(text) - 1];
      const update = (update) => send({ method: 'session/update', params: { sessionId, update } });
      const say = (text, more = { messageId: 'm' }) =>
        update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text }, ...more });
      async function ask(toolCall, kinds = allOptions, name = 'Yes') {
        const options = kinds.map((kind) => ({ kind, name, optionId: `id of ${kind}` }));
        const params = { sessionId, options, toolCall: { toolCallId: 'call', ...toolCall } };
        const { outcome } = await request('session/request_permission', params);
        return outcome.optionId?.replace('id of ', '') ?? outcome.outcome;
      }
      const ending = await (typeof turn !== 'function'
        ? turn
        : turn({
            ...{ update, say, ask },
            run: (command) => ask({ kind: 'execute', title: command, rawInput: { command } }),
            call: (title, status) => update({ sessionUpdate: 'tool_call', toolCallId: title, title, status }),
            elicit: (params) => request('elicitation/create', { sessionId, mode: 'form', ...params }),
            cancelled: new Promise((resolve) => (onCancel = () => resolve({ stopReason: 'cancelled' }))),
            kill: (signal = 'SIGKILL') => process.kill(seen.processes.at(-1).pid, signal) && never,
          }));
      if (typeof ending === 'string') say(ending);
      return ending?.stopReason ? ending : { stopReason: 'end_turn' };
    }
    const all = {
      initialize: () => ({
        protocolVersion: 1,
        agentInfo: { name, version: '1.0.0' },
        agentCapabilities: { sessionCapabilities: { resume: {} } },
      }),
      'session/new': () => ({ sessionId: `s${++sessions}` }),
      'session/prompt': prompt,
      'config/read': () => ({ config }),
      'session/cancel': () => onCancel(),
      ...methods,
    };

    socket.on('error', () => {});
    createInterface(socket)
      .on('error', () => {})
      .on('line', async (line) => {
        const { id, method, params, result, ...started } = JSON.parse(line);
        if (started.args?.includes('debug')) return socket.end(JSON.stringify(config, null, 2));
        if (started.pid) return started.args.includes('app-server') || seen.processes.push(started);
        if (!method) return replies[id](result);
        if (!/initialize|prompt|config/.test(method))
          seen.calls.push([method, params.sessionId, params.modeId].join(' ').trim());
        try {
          const result = (await all[method]?.(params, send)) ?? {};
          if (id !== undefined) send({ id, result });
        } catch (error) {
          send({ id, error });
        }
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true, force: true });
  });
  const args = [fileURLToPath(new URL('acp-relay.mjs', import.meta.url)), String(server.address().port)];
  if (name === names.opencode) args.push('opencode', 'acp');
  return { ...seen, root, options: { command: process.execPath, args, roots: [root] } };
}
