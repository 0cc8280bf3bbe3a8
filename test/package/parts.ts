// @askuser/client, @askuser/tools and @askuser/ui, each from its own tarball.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { snippetsIn } from '../docs/snippets.ts';
import { compile, expectLinted, installInto, root, run, runScript, withPackage } from './consumer.ts';

const parts = ['client', 'tools', 'ui'];
const installMs = 600_000;
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const packagesIn = (project) => readJson(join(project, 'node_modules/.package-lock.json')).packages;

/** A program in which each thing comes from `one` package and is handed to the `other`. */
const mixed = (one, other) => `
  import * as one from '${one}client';
  import * as other from '${other}client';
  import { createAskUserTool } from '${other}tools';
  import { createFormController } from '${other}ui';
  import { createAskUserServer, memoryStore } from 'askuser/server';

  const server = createAskUserServer({ store: memoryStore(), trustLocalCallers: true });
  const transport = other.webSocketTransport(await server.listen({ port: 0 }));
  const [agent, user] = [one.createAgentClient({ transport }), one.createUserClient({ transport })];
  [agent, user] satisfies [other.AgentClient, other.UserClient];
  const shown: unknown[] = [];
  user.on('asked', ({ id, type }) => {
    createFormController(user, id).subscribe((state) => shown.push(state?.question.question))();
    void user.respond(id, type === 'approval' ? { approved: false } : { text: 'eu' });
  });
  const result = await createAskUserTool(agent).execute({ question: 'Where?' });
  const denial = await agent.askApproval({ question: 'Go?', action: { name: 'go', input: {} } }).catch((error: unknown) => error);
  agent.serve(({ attempt }) => {
    if (attempt === 1) throw new other.UsageLimitError({ retryAt: Date.now() });
    return attempt;
  });
  const planner = other.createAgentClient({ transport, name: 'planner' });
  const attempts = await planner.askAgent({ to: 'default', instruction: 'Try' });
  console.log(JSON.stringify([result.status, other.isAskUserError(denial, 'denied'), attempts, shown]));
  await Promise.all([agent, user, planner].map((client) => client.close()));
  await server.close();`;

/** `wholeTarball` gives askuser's own, once `dist` has been built for it. `peers` is as in install.test.ts. */
export function describeParts(folder, wholeTarball, peers) {
  describe('the parts', () => {
    const [alone, together] = [join(folder, 'client-alone'), join(folder, 'all-packages')];
    const installed = (name) => join(together, 'node_modules', name);
    let tarballs: string[];

    beforeAll(async () => {
      tarballs = (await run(root, process.execPath, 'scripts/pack-parts.mjs', folder)).trim().split('\n');
      await installInto(alone, tarballs[0]);
      await installInto(together, ...tarballs, wholeTarball());
    }, installMs);

    it.each(parts)('@askuser/%s passes publint and attw', { timeout: installMs }, (part) =>
      expectLinted(tarballs[parts.indexOf(part)]),
    );

    it('installs the client as at most 5 packages and 3 MB, whose types need no other', async () => {
      const modules = join(alone, 'node_modules');
      const files = readdirSync(modules, { recursive: true }).map((path) => statSync(join(modules, path)));
      expect(Object.keys(packagesIn(alone)).length).toBeLessThanOrEqual(5);
      expect(files.reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(3_000_000);
      for (const file of ['types.mts', 'types.cts'])
        writeFileSync(join(alone, file), "export * from '@askuser/client';");
      expect(await compile(alone, ['types.mts', 'types.cts'], { noEmit: true })).toBe('');
      const program = "console.log(typeof require('@askuser/client').createAgentClient)";
      expect(await runScript(alone, 'load.cjs', program)).toBe('function\n');
    });

    it.each(parts)('@askuser/%s depends on no package of ours', (part) => {
      const { dependencies, peerDependencies } = readJson(installed(`@askuser/${part}/package.json`));
      expect(Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => name.includes('askuser'))).toEqual(
        [],
      );
    });

    it('has in each subpath the names that askuser has there', async () => {
      for (const part of parts) {
        for (const subpath of Object.keys(readJson(installed(`@askuser/${part}/package.json`)).exports)) {
          if (subpath === './package.json') continue;
          const inPart = `${part}${subpath.slice(1)}`;
          const inWhole = inPart.replace(/^ui\/(?!element)/, '');
          const program = `import(process.argv[1]).then((all) => console.log(Object.keys(all).sort().join()))`;
          const check = async () => {
            const names = [`@askuser/${inPart}`, `askuser/${inWhole}`].map((name) =>
              run(together, process.execPath, '-e', program, name),
            );
            expect(await names[0], inPart).toBe(await names[1]);
          };
          await (peers[`./${inWhole}`] ? withPackage(together, ...peers[`./${inWhole}`], check) : check());
        }
      }
    });

    it.each([
      ['@askuser/', 'askuser/'],
      ['askuser/', '@askuser/'],
    ])('hands objects from %s to %s, with their types', async (one, other) => {
      writeFileSync(join(together, 'mixed.mts'), mixed(one, other));
      expect(await compile(together, ['mixed.mts'], { skipLibCheck: true })).toBe('');
      expect(JSON.parse(await run(together, process.execPath, 'mixed.mjs'))).toEqual([
        'answered',
        true,
        2,
        ['Where?', 'Go?'],
      ]);
    });

    it("type-checks the programs in the parts' READMEs", () => {
      const files = parts.map((part) => {
        writeFileSync(join(together, `${part}.mts`), snippetsIn(`packages/${part}/README.md`)[0].code);
        return `${part}.mts`;
      });
      return withPackage(together, 'ai', 'packages/tools', async () =>
        expect(await compile(together, files, { noEmit: true, skipLibCheck: true })).toBe(''),
      );
    });

    const linksIn = (page) =>
      [
        ...readFileSync(installed(page), 'utf8')
          .replace(/```[\s\S]*?```/g, '')
          .matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]+)/g),
      ].map(([, path]) => posix.join(posix.dirname(page), path));

    it("has in askuser all that its manual links to, but not what is a checkout's", () => {
      const pages = readdirSync(installed('askuser/docs'), { recursive: true }).filter((path) => path.endsWith('.md'));
      const links = ['README.md', ...pages.map((page) => `docs/${page}`)].flatMap((page) => linksIn(`askuser/${page}`));
      const missing = new Set(
        links.filter((path) => !existsSync(installed(path)) && !/^askuser\/(examples|bench)\//.test(path)),
      );
      expect([...missing].sort()).toEqual(['askuser/docs/architecture.md', 'askuser/docs/development.md']);
    });

    it.each(parts)('names the pages of the manual in the README of @askuser/%s, and links to none', (part) => {
      expect(readFileSync(installed(`@askuser/${part}/README.md`), 'utf8')).toMatch(/`docs\/\S+\.md` in askuser/);
      expect(linksIn(`@askuser/${part}/README.md`)).toEqual([]);
    });
  });
}
