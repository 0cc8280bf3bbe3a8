import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit } from 'askuser/testing';
import { expect, onTestFinished } from 'vitest';

/** A test kit that can make more clients, and that checks for leaks when the test ends. */
export function startApp(options = {}) {
  const kit = createTestKit(options);
  const transport = localTransport(kit.server);
  const clients = [kit.agent, kit.user];
  const kept = (client) => {
    clients.push(client);
    return client;
  };
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()));
    const { subscriptions } = await kit.server.stats();
    await kit.close();
    expect({ subscriptions, timers: kit.clock.pendingTimers() }).toEqual({ subscriptions: 0, timers: 0 });
  });
  return {
    ...kit,
    transport,
    newAgent: (given) => kept(createAgentClient({ transport, ...given })),
    newUser: (given) => kept(createUserClient({ transport, ...given })),
  };
}

/** Resolves with the rejection, so that it can be awaited later without counting as unhandled meanwhile. */
export function failureOf(promise) {
  return promise.then(
    (value) => ({ unexpectedlyResolved: value }),
    (error) => error,
  );
}

export function deferred() {
  let resolve: (value?: unknown) => void;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
