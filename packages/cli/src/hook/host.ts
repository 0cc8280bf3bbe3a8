export const HOSTS = ['claude', 'codex'] as const;
export type Host = (typeof HOSTS)[number];
