import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundled } from '../support/bundle.ts';
import { networkTransports } from './network.ts';
import { onlyQuestion, startRig } from './rig.ts';

const askOnceScript = bundled(import.meta.dirname, 'ask-once.ts');
const threadScript = bundled(import.meta.dirname, 'in-thread.ts');

async function askOnce(...args) {
  const script = [askOnceScript, ...args.map(String)];
  return (await promisify(execFile)(process.execPath, script, { timeout: 20_000 })).stdout.trim();
}

describe('a script that asks once and closes exits by itself', () => {
  it.each([...Object.keys(networkTransports), 'local', 'message port'])('on %s', async (name) => {
    const { proxy, near } = await startRig();
    const user = near.user();
    user.on('asked', ({ id }) => user.respond(id, { text: 'eu' }));
    expect(await askOnce(name, proxy.url, 15_000)).toBe('eu');
  });

  it.each([
    ...Object.keys(networkTransports).map((name) => [name, 'refuses']),
    ['WebSocket', 'is silent'],
    ['HTTP', 'is silent'],
  ])('on %s, when the server %s', async (name, outage) => {
    const { proxy } = await startRig();
    Object.assign(proxy, outage === 'refuses' ? { isRefusing: true } : { losing: 'up' });
    const address = name.match(/link/i) ? 'the server behind the tRPC link' : proxy.url;
    const output = await askOnce(name, proxy.url, 200);
    expect(output).toContain(`unavailable: Could not reach ${address}. Is the askuser server running there?`);
    expect(output).not.toContain('Still running');
  });

  it.each(['local', 'message port'])('on %s, when the server has closed', async (name) => {
    expect(await askOnce(name, 'dead', 200)).toMatch(/^unavailable: Could not reach [^\n]+$/);
  });
});

describe('an agent in a worker thread', () => {
  async function startThread() {
    const { server, near } = await startRig();
    const thread = new Worker(threadScript);
    onTestFinished(() => thread.terminate());
    server.acceptPort(thread, { role: 'agent', name: 'threaded', users: '*' });
    const user = near.user();
    return { server, thread, user, asked: await onlyQuestion(user) };
  }

  it('asks as its principal, shares the port with its own messages, and ends by itself', async () => {
    const { thread, user, asked } = await startThread();
    const messages = [];
    thread.on('message', (message) => typeof message === 'object' && messages.push(message));
    const [exit] = await Promise.all([once(thread, 'exit'), user.respond(asked.id, { text: 'eu' })]);
    expect([asked.agent, exit, messages]).toEqual(['threaded', [0], [{ answer: { selected: [], text: 'eu' } }]]);
  });

  it('leaves its question, and no subscription, when it is terminated', async () => {
    const { server, thread } = await startThread();
    await thread.terminate();
    await expect.poll(() => server.stats()).toMatchObject({ questions: { pending: 1 }, subscriptions: 1 });
  });
});
