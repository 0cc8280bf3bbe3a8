import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, onTestFinished } from 'vitest';
import { createLocalServer } from '../support/server.ts';
import { startProxy } from './proxy.ts';

export const question = { type: 'text', question: 'Which region?' };
export const task = { to: 'reviewer', instruction: 'Review the diff' };

/** Closes it when the test ends. The last to be given is the first to close. */
export function closedAtEnd(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

/** A server, with `far` clients that reach it through a proxy, and `near` ones that no fault can touch. */
export async function startRig(transportTo, serverOptions = {}) {
  const clock = manualClock();
  const server = closedAtEnd(createLocalServer({ clock, ...serverOptions }));
  const proxy = await startProxy((await server.listen({ port: 0 })).url);
  const far = clientsOn((token) => transportTo({ url: proxy.url, token, onClose: onTestFinished }));
  return { server, clock, proxy: closedAtEnd(proxy), far, near: clientsOn(() => localTransport(server)) };
}

export function clientsOn(transportFor) {
  const optionsFrom = ({ token, ...options } = {}) => ({
    transport: transportFor(token),
    connectTimeoutMs: 30_000,
    ...options,
  });
  return {
    agent: (options) => closedAtEnd(createAgentClient(optionsFrom(options))),
    user: (options) => closedAtEnd(createUserClient(optionsFrom(options))),
  };
}

export async function onlyQuestion(user) {
  await expect.poll(() => user.getState().pending).toHaveLength(1);
  return user.getState().pending[0];
}

export const untilConnection = (user, state) => expect.poll(() => user.getState().connection).toBe(state);

/** Every `asked` and `settled` that this client tells of, as it comes. */
export function eventsOf(user) {
  const events = [];
  for (const event of ['asked', 'settled']) user.on(event, ({ status }) => events.push(`${event} ${status}`));
  return events;
}

/** Every state that this client's connection passes through. */
export function connectionsOf(user) {
  const states = [];
  user.subscribe(({ connection }) => states.at(-1) === connection || states.push(connection));
  return states;
}
