// The background server outlives the command that starts it, and serves every other. So it gets only the variables that
// describe this account and machine, and none of a project, a task or a host.

/** What opens a browser on Linux and in WSL. */
export const desktopVariables: readonly string[] = [
  ...['BROWSER', 'DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS'],
  ...['XDG_CURRENT_DESKTOP', 'XDG_RUNTIME_DIR', 'WSL_DISTRO_NAME', 'WSL_INTEROP'],
];

const account = /^(HOME|USER|LOGNAME|SHELL|PATH|TMPDIR|TZ|LANG|LANGUAGE|LC_\w+|XDG_\w+|KDE_SESSION_VERSION)$/;
const windows =
  /^(USERPROFILE|USERNAME|(LOCAL)?APPDATA|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATH(EXT)?|TE?MP|PROGRAM(FILES|DATA).*)$/i;
const network = /^((HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;
const own = /^ASKUSER_((TOKEN|WEBHOOK|LINK)_SECRET|METRICS_TOKEN|PROOF_KEY)$/;
const postgres = /^PG[A-Z_]+$/;

function variablesWhere(isWanted: (name: string) => boolean): Record<string, string> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name))) as Record<string, string>;
}

export function machineVariables(): Record<string, string> {
  return variablesWhere(
    (name) => desktopVariables.includes(name) || [account, windows, network].some((kind) => kind.test(name)),
  );
}

/** The settings that have no flag: the server's secrets, and what completes a PostgreSQL URL. */
export function serverVariables(db: string | undefined): Record<string, string> {
  const isPostgres = /^postgres/i.test(db ?? '');
  return variablesWhere((name) => own.test(name) || (isPostgres && postgres.test(name)));
}
