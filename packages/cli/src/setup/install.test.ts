import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { checkHost } from './check.ts';
import { json } from './edit/json.ts';
import { toml } from './edit/toml.ts';
import { install } from './install.ts';
import { launchOf } from './launch.ts';

const [settings, state, config] = ['.claude/settings.json', '.claude.json', '.codex/config.toml'];
let home = '';
beforeEach(() => {
  home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'askuser-setup-')));
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  for (const name of ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_CONFIG_HOME']) vi.stubEnv(name, '');
});
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(home, { recursive: true });
});

const hosts = ['claude', 'codex'];
const launch = (host, flags) => launchOf(host, { port: 7411, dataDir: `/srv/it's "my" $data`, ...flags });
const add = (flags = {}) => install(hosts.map((host) => [host, launch(host, flags)]));
const remove = () => install(hosts.map((host) => [host, undefined]));
const read = (name) => fs.readFileSync(join(home, name), 'utf8');
const dataOf = (name) => (name === config ? toml : json).parse(read(name).replace(/^\ufeff/, ''));
function write(name, text) {
  fs.mkdirSync(dirname(join(home, name)), { recursive: true });
  fs.writeFileSync(join(home, name), text);
}
function everything() {
  const names = fs.readdirSync(home, { recursive: true }).sort();
  return Object.fromEntries(names.map((name) => [name, fs.statSync(join(home, name)).isFile() ? read(name) : null]));
}
function startWith(files) {
  for (const name of fs.readdirSync(home)) fs.rmSync(join(home, name), { recursive: true });
  for (const [name, text] of Object.entries(files)) if (text !== null) write(name, text);
  return everything();
}

const ownHook = (command) =>
  `[[hooks.PermissionRequest]]\n[[hooks.PermissionRequest.hooks]]\ntype = "command"\ncommand = "${command}"\n`;
const trust = (position, hash) => `\n[hooks.state."${join(home, config)}:${position}"]\ntrusted_hash = "${hash}"\n`;

/** One of each list's spellings, or none. */
const someOf = (...lists) =>
  fc.tuple(...lists.map((list) => fc.constantFrom(undefined, ...list))).map((all) => all.filter(Boolean));
const asSaved = (texts) =>
  fc.option(
    fc
      .tuple(texts, fc.boolean(), fc.boolean(), fc.constantFrom('', '\n', '\n\n'))
      .map(([text, isWindows, hasMark, end]) => {
        return (hasMark ? '\ufeff' : '') + (text + end).replaceAll('\n', isWindows ? '\r\n' : '\n');
      }),
    { freq: 8 },
  );
const jsonOf = (members) =>
  fc
    .tuple(members, fc.constantFrom('', '\n  ', '\n\t', ' // note\n    ', ' /* a, */ '), fc.boolean())
    .map(([all, gap, hasComma]) => {
      return `{${gap}${all.join(`,${gap}`)}${hasComma && all.length > 0 ? ',' : ''}${gap.replace(/[ \t]+$/, '')}}`;
    });
const theirs = '{"matcher":"Bash","hooks":[{"type":"command","command":"mine hook claude"}]}';
const handWritten = fc.record({
  [settings]: asSaved(
    jsonOf(
      someOf(
        ['"model": "café 🛒"', '"big":1.50e3'],
        [
          '"hooks": {}',
          '"hooks": {"PermissionRequest": []}',
          `"hooks": {"Stop": [${theirs}], "PermissionRequest": [\n${theirs} // mine\n]}`,
        ],
        ['"permissions": { }', '"permissions": {"allow": ["mcp__askuser__ask_user","Bash(ls)"], "deny": [/* none */]}'],
        [
          '"env": {"A":"1"}',
          '"env": {"CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS": "\\u0035000" /* mine */}',
          '"env": {"CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS": "0"}',
        ],
      ),
    ),
  ),
  [state]: asSaved(
    jsonOf(
      someOf(
        ['"numStartups": 3'],
        [
          '"mcpServers": {}',
          '"mcpServers": {"x": {"command": "x"}}',
          '"mcpServers": {"askuser": { "command":"askuser",  "args":["mcp"] }, "x": {}}',
        ],
      ),
    ),
  ),
  [config]: asSaved(
    someOf(
      [
        '# mine',
        'model = \'o\' # mine\nbig = 9_007_199_254_740_993\nday = 1979-05-27\nnote = """\n[mcp_servers.askuser]\n"""',
      ],
      [
        'features = { apps = false }',
        'features = {code_mode=true}',
        'features.apps = false',
        '[features]\n\tcode_mode = false # off',
        '[features]',
        '[features.code_mode]\ndefault_exec_yield_time_ms = 5_000 # mine',
        '[features.code_mode.more]\na = 1',
        'features.code_mode.enabled = true',
      ],
      [
        'mcp_servers = {}',
        'mcp_servers.x.command = "x"',
        '[mcp_servers."x y"]\ncommand = "x"',
        '[mcp_servers]\naskuser = { command = "askuser" } # mine',
        '# mine\n[mcp_servers.askuser]\ncommand = "askuser"\n# mine\nargs = ["mcp"]\n\n[mcp_servers.askuser.env]\nA = "1"',
      ],
      [
        'hooks = { PermissionRequest = [{ hooks = [{ command = "a" }] }] }',
        '[hooks]\nPermissionRequest = [\n  { hooks = [] }, # mine\n]',
        '[hooks]\nPermissionRequest = []',
        ownHook('a') + ownHook('b'),
      ],
      ['[projects."/srv/shop"]\ntrust_level = "trusted"\n# the end'],
    ).map((parts) => {
      // Pairs of the top level must come before any header.
      const isTable = (part) => /^(# mine\n)?\[/.test(part);
      return [...parts.filter((part) => !isTable(part)), ...parts.filter(isTable)].join('\n\n');
    }),
  ),
});

function expectInstalled() {
  expect(dataOf(settings).env.CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS).toBe('0');
  expect(dataOf(config).features.code_mode.default_exec_yield_time_ms).toBeGreaterThan(3_600_000);
  for (const entry of [dataOf(state).mcpServers.askuser, dataOf(config).mcp_servers.askuser]) {
    expect(entry.command).toBe(process.execPath);
  }
  for (const name of [settings, config]) expect(read(name).match(/Waiting for your answer/g)).toHaveLength(1);
}

describe('installing into a host', () => {
  it('leaves any hand-written configuration as it was, to the byte, after two installs and a removal', () => {
    const property = fc.property(handWritten, fc.boolean(), (files, hasNewFlags) => {
      const before = startWith(files);
      add();
      const changed = add(hasNewFlags ? { timeout: 3_600_000 } : {});
      expect(changed).toHaveLength(hasNewFlags ? 3 : 0);
      expectInstalled();
      if (files[config]?.includes('\r')) expect(read(config)).not.toMatch(/[^\r]\n/);
      remove();
      expect(everything()).toEqual(before);
    });
    fc.assert(property, { seed: 22, numRuns: 40 });
  });

  it('keeps what the person adds meanwhile, even among its own entries', () => {
    const property = fc.property(handWritten, (files) => {
      const edit = () => {
        const set = (name, syntax, path, value) => {
          const text = fs.existsSync(join(home, name)) ? read(name).replace(/^\ufeff/, '') : syntax.blank;
          write(name, syntax.set(text, path, value));
        };
        set(settings, json, ['permissions', 'deny', -1], 'Read(mine)');
        set(settings, json, ['env', 'LATER'], '1');
        set(state, json, ['mcpServers', 'later'], { command: 'later' });
        set(config, toml, ['mcp_servers', 'later'], { command: 'later' });
      };
      const outcome = () =>
        [settings, state, config].map((name) => [
          dataOf(name),
          read(name)
            .match(/(#|\/\/|\/\*) \w+/g)
            ?.sort(),
        ]);
      startWith(files);
      edit();
      const expected = outcome();
      startWith(files);
      add();
      edit();
      remove();
      expect(outcome()).toEqual(expected);
    });
    fc.assert(property, { seed: 23, numRuns: 40 });
  });

  it('keeps a value that the person has changed since, and their additions to its server until it is removed', () => {
    startWith({ [config]: '[mcp_servers.askuser]\ncommand = "mine"\n' });
    add();
    write(settings, read(settings).replace('_MS": "0"', '_MS": "9"'));
    write(config, `${read(config)}\n[mcp_servers.askuser.env]\nA = "1"\n`);
    install([['codex', launch('codex', { user: 'ann' })]]);
    expect(dataOf(config).mcp_servers.askuser).toMatchObject({
      env: { A: '1' },
      args: expect.arrayContaining(['--user=ann']),
    });
    remove();
    expect(dataOf(settings)).toEqual({ env: { CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: '9' } });
    expect(dataOf(config)).toEqual({ mcp_servers: { askuser: { command: 'mine' } } });
  });

  it("replaces what was merged by hand from release 0.1, and moves Codex's trust with the hooks behind it", () => {
    const args = (...words) => ['/old/bin.js', ...words, '--data-dir=/old'];
    const old = { type: 'command', command: 'node', args: args('hook', 'claude') };
    const mine = { type: 'command', command: 'mine' };
    const hooks = { PermissionRequest: [{ hooks: [old, mine] }], PostToolBatch: [{ hooks: [old] }] };
    startWith({
      [settings]: JSON.stringify({ hooks, permissions: { allow: ['mcp__askuser__ask_user', 'Bash(ls)'] } }),
      [state]: JSON.stringify({ mcpServers: { askuser: { command: 'node', args: args('mcp', '--rich') } } }),
      [config]: `[mcp_servers.askuser]\ncommand = "node"\nargs = ${JSON.stringify(args('mcp', '--rich'))}\n\n${ownHook("node '/old one/bin.js' hook codex --data-dir=/old")}\n# Mine\n${ownHook('mine')}${trust('permission_request:0:0', 'old')}${trust('permission_request:1:0', 'mine')}`,
    });
    add();
    expectInstalled();
    expect(JSON.stringify(everything())).not.toContain('/old');
    const trusted = { [`${join(home, config)}:permission_request:0:0`]: { trusted_hash: 'mine' } };
    expect(dataOf(config).hooks.state).toEqual(trusted);
    remove();
    expect(dataOf(settings)).toEqual({
      hooks: { PermissionRequest: [{ hooks: [mine] }] },
      permissions: { allow: ['Bash(ls)'] },
    });
    expect(dataOf(config)).toEqual({ hooks: { PermissionRequest: [{ hooks: [mine] }], state: trusted } });
    expect(read(config)).toContain('# Mine');
  });

  it("keeps Codex's trust of its hooks through a repeat, and takes it along when it is removed", () => {
    const before = startWith({ [config]: ownHook('mine') + trust('permission_request:0:0', 'mine') });
    add();
    write(config, read(config) + trust('permission_request:1:0', 'ours') + trust('user_prompt_submit:0:0', 'ours'));
    expect(add()).toEqual([]);
    remove();
    expect(everything()).toEqual(before);
  });

  it('denies paths to Codex only in a profile that already denies one', () => {
    const profile = 'default_permissions = "p"\n[permissions.p.filesystem]\n"/srv/keys" = ';
    for (const [text, rule] of [
      [`${profile}"deny"`, 'deny'],
      [`${profile}"read"`],
      [`sandbox_mode = "read-only"\n${profile}"deny"`],
    ]) {
      const before = startWith({ [config]: text });
      add({ dataDir: '/srv/data' });
      expect(dataOf(config).permissions.p.filesystem['/srv/data']).toBe(rule);
      expect(checkHost('codex').problems.join().includes('can read')).toBe(!rule);
      remove();
      expect(everything()).toEqual(before);
    }
  });

  it('writes through links, even to a file that is not there yet, and keeps modes', () => {
    const before = startWith({ 'dotfiles/settings.json': '{}', '.claude/other': '', '.codex/other': '' });
    fs.chmodSync(join(home, 'dotfiles/settings.json'), 0o664);
    fs.symlinkSync('../dotfiles/settings.json', join(home, settings));
    fs.symlinkSync('../dotfiles/config.toml', join(home, config));
    add();
    expectInstalled();
    const modeOf = (name) => fs.lstatSync(join(home, name)).mode & 0o777;
    expect(['dotfiles/settings.json', 'dotfiles/config.toml', state].map(modeOf)).toEqual([0o664, 0o600, 0o600]);
    remove();
    for (const link of [settings, config]) {
      expect(fs.lstatSync(join(home, link)).isSymbolicLink()).toBe(true);
      fs.rmSync(join(home, link));
    }
    expect(everything()).toEqual(before);
  });

  it.each([
    [config, 'a = 1\n[x]\n[x]', /config.toml is not valid TOML: line 3/],
    [config, '__proto__.a = 1', /key of this name/],
    [config, 'hooks = 1', /"hooks", which should be an object/],
    [config, Buffer.from('\ufeffa = 1', 'utf16le'), /not in UTF-8/],
    [state, '{\n"a": 1', /claude.json is not valid JSON: line 2.*expected "}"/],
    [settings, '[]', /does not hold an object/],
    [settings, '{"permissions": {"deny": "x"}}', /"permissions.deny", which should be a list/],
    [settings, '{"hooks": {}, "hooks": {}}', /may repeat a key/],
    ['.codex/askuser-setup.json', '{', /is damaged. Delete it/],
  ])('refuses a damaged %s, and changes no file: %s', (name, text, message) => {
    const before = startWith({ [name]: text });
    expect(add).toThrow(message);
    expect(everything()).toEqual(before);
  });

  it('says what is wrong with a set-up', () => {
    const problems = (host) => checkHost(host).problems.join('\n');
    expect(checkHost('claude')).toMatchObject({ installed: false, problems: [expect.stringContaining('--install')] });
    add();
    expect(problems('claude')).toMatch(/^It starts in auto mode[^\n]*$/);
    expect(problems('codex')).toMatch(/^It does not run the hooks until you trust them/);
    write(settings, json.set(read(settings), ['permissions', 'defaultMode'], 'default'));
    expect(checkHost('claude')).toEqual({ host: 'claude', installed: true, problems: [] });

    for (const name of [settings, config]) write(name, read(name).replaceAll(process.execPath, '/gone/node'));
    for (const host of hosts) expect(problems(host)).toContain('/gone/node, which is no longer there');
    write(state, read(state).replace('alwaysLoad', 'other'));
    expect(problems('claude')).toContain('mcpServers.askuser.alwaysLoad');
    write(config, '[');
    expect(problems('codex')).toContain('not valid TOML');
  });
});
