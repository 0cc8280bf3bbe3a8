// Not from `@askuser/client/node`, which imports `ws`, and so would slow every hook down.
import {
  type AgentClient,
  createAgentClient,
  createUserClient,
  type Transport,
  type UserClient,
} from '@askuser/client';
import { type Destination, provenSocketTransport } from '@askuser/client/local';
import { reviving } from './background/ensure.ts';
import { type AgentFlags, type ConnectionFlags, serverUrl } from './flags.ts';

/** With no token, a command uses the local token of the server on its port, once that server has proved itself. */
export function destinationOf(flags: ConnectionFlags): Destination {
  return { url: serverUrl(flags), token: flags.token, isImplied: flags.url === undefined, dataDir: flags.serverOf };
}

/** A token means a server that requires them. Standing in for it while it restarts would open its data to all. */
export function isDefaultServer({ url, token }: ConnectionFlags): boolean {
  return url === undefined && token === undefined;
}

/** For a command that starts no server. It still brings back a background server that is killed while it waits. */
function usualConnection(flags: ConnectionFlags): { transport: Transport } {
  const transport = provenSocketTransport(destinationOf(flags));
  return { transport: isDefaultServer(flags) ? reviving(transport, flags) : transport };
}

export async function withAgent<T>(
  flags: AgentFlags,
  use: (agent: AgentClient) => Promise<T>,
  connection: { transport: Transport; connectTimeoutMs?: number } = usualConnection(flags),
): Promise<T> {
  const { name, user, workflow } = flags;
  // Not a flag, which other users of the machine could see.
  const secretKey = process.env.ASKUSER_SECRET_KEY;
  const agent = createAgentClient({ ...connection, name, user, workflow, secretKey });
  return use(agent).finally(agent.close);
}

export async function withUser<T>(
  flags: ConnectionFlags & { user?: string },
  use: (user: UserClient) => Promise<T>,
  destination: Destination = destinationOf(flags),
): Promise<T> {
  const user = createUserClient({ transport: provenSocketTransport(destination), user: flags.user });
  return use(user).finally(user.close);
}
