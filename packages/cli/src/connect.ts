import { type Destination, provenSocketTransport } from '@askuser/client/local';
import {
  type AgentClient,
  createAgentClient,
  createUserClient,
  type Token,
  type UserClient,
} from '@askuser/client/node';
import type { AgentFlags, ConnectionFlags } from './flags.ts';

export function serverUrl({ url, port }: ConnectionFlags): string {
  return url ?? `http://127.0.0.1:${port}`;
}

/** With no token, a command uses the local token of the server on its port, once that server has proved itself. */
export function destinationOf(flags: ConnectionFlags, token: Token | undefined = flags.token): Destination {
  return { url: serverUrl(flags), token, dataDir: flags.serverOf };
}

export async function withAgent<T>(
  flags: AgentFlags,
  use: (agent: AgentClient) => Promise<T>,
  token?: Token,
): Promise<T> {
  const { name, user, workflow } = flags;
  // Not a flag, which other users of the machine could see.
  const secretKey = process.env.ASKUSER_SECRET_KEY;
  const transport = provenSocketTransport(destinationOf(flags, token));
  const agent = createAgentClient({ transport, name, user, workflow, secretKey });
  return use(agent).finally(agent.close);
}

export async function withUser<T>(
  flags: ConnectionFlags & { user?: string },
  use: (user: UserClient) => Promise<T>,
): Promise<T> {
  const user = createUserClient({ transport: provenSocketTransport(destinationOf(flags)), user: flags.user });
  return use(user).finally(user.close);
}
