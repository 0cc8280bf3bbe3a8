// Each of the adapter's modes replaces the sandbox that its user has configured, so the mode must be no looser than that.
import { CannotStart } from '../programs/index.ts';
import type { Settings } from './options.ts';
import { type Place, probe } from './probe.ts';

interface Configuration {
  sandbox_mode?: string | null;
  default_permissions?: string | null;
  approval_policy?: unknown;
  approvals_reviewer?: string | null;
}

/** Undefined if the usual mode is strict enough. */
export async function stricterCodexMode(settings: Settings, place: Place): Promise<string | undefined> {
  const config = await configurationOf(settings, place);
  const profile = config.default_permissions;
  const isReadOnly = config.sandbox_mode === 'read-only' || place.env.INITIAL_AGENT_MODE === 'read-only';
  // The names of the built-in profiles start with a colon.
  if (!profile || profile.startsWith(':') || isReadOnly)
    return isReadOnly || profile === ':read-only' || config.approval_policy === 'untrusted' ? 'read-only' : undefined;
  // A profile's mode leaves it to the configuration who is asked.
  if (config.approval_policy === 'never' || (config.approvals_reviewer ?? 'user') !== 'user')
    throw new CannotStart(
      `Codex would ask nobody under its permission profile "${profile}". Set approval_policy = "on-request" and approvals_reviewer = "user" in its config.toml.`,
    );
  return `permission-profile:${profile}`;
}

function configurationOf({ command, args }: Settings, place: Place): Promise<Configuration> {
  return probe(command, [...args, 'cli', 'app-server'], place, async (lines, send) => {
    send({ id: 'start', method: 'initialize', params: { clientInfo: { name: 'askuser', version: '1' } } });
    for await (const line of lines) {
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(error.message);
      if (id === 'start') send({ id: 'read', method: 'config/read', params: { cwd: place.cwd } });
      if (id === 'read') return result.config;
    }
    throw new Error('it gave no reply.');
  });
}
