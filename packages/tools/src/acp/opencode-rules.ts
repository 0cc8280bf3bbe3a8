// opencode has no mode that asks, and by default it asks for nothing. Rules in its environment override its user's,
// denials too, so ours are made from theirs.
import { ifPossible } from '@askuser/core';
import type { Settings } from './options.ts';
import { type Place, probe } from './probe.ts';

/** By tool, and then by pattern. Both may have wildcards, and the last rule that matches wins. */
type Permission = Record<string, string | Record<string, string>>;

const toolsThatAsk = ['bash', 'edit', 'webfetch'];

/** It must be known before the program starts, and so before it has said what it is. */
export function startsOpencode({ agent, command, args }: Settings): boolean {
  return args.includes('acp') && (agent === 'opencode' || [command, ...args].some((word) => /opencode/i.test(word)));
}

/** The value of `OPENCODE_PERMISSION`. */
export async function askingRules({ command, args }: Settings, place: Place): Promise<string> {
  const debugging = [...args.slice(0, args.indexOf('acp')), 'debug', 'config'];
  const theirs = await probe(command, debugging, place, async (lines): Promise<Permission> => {
    let text = '';
    for await (const line of lines) text += line;
    return JSON.parse(text).permission ?? {};
  });
  // "bash *" means the same as "bash". As a new key it comes last, where "bash" would keep its place.
  const ours = toolsThatAsk.map((tool) => [`${tool} *`, askingFor(tool, theirs)]);
  const given = ifPossible(() => JSON.parse(place.env.OPENCODE_PERMISSION ?? ''));
  // It passes on no request of a subagent, which then waits for ever.
  return JSON.stringify({ ...given, ...Object.fromEntries(ours), 'task *': 'deny' });
}

/** Asks where all would be allowed, and repeats their exceptions after that. Undefined if theirs already ask or deny. */
function askingFor(tool: string, theirs: Permission): Record<string, string> | undefined {
  const rules = new Map([['*', 'allow']]);
  for (const [name, rule] of Object.entries(theirs)) {
    if (!matches(name, tool)) continue;
    for (const [pattern, action] of Object.entries(typeof rule === 'string' ? { '*': rule } : rule)) {
      if (pattern === '*') rules.clear();
      rules.delete(pattern);
      // It masks the action of a pattern with a word such as "secret" in it.
      rules.set(pattern, action === 'allow' || action === 'ask' ? action : 'deny');
    }
  }
  return rules.get('*') === 'allow' ? Object.fromEntries(rules.set('*', 'ask')) : undefined;
}

function matches(wildcard: string, tool: string): boolean {
  const parts = [...wildcard.replace(/ \*$/, '')].map(
    (it) => ({ '*': '.*', '?': '.' })[it] ?? it.replace(/\W/, '\\$&'),
  );
  return RegExp(`^${parts.join('')}$`).test(tool);
}
