import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createAgentClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { put } from '../../packages/testing/src/conformance/store-fixtures.ts';
import { hasPostgres } from '../support/postgres-server.ts';
import { describeIfPresent } from '../support/requirements.ts';
import { createLocalServer } from '../support/server.ts';
import { closedLater, opened, usePostgres } from './support.ts';

const describeWithTls = describeIfPresent(
  hasPostgres && spawnSync('openssl', ['version']).status === 0,
  'openssl or PostgreSQL was not found. Install openssl and postgresql.',
);

describeWithTls('PostgreSQL with a certificate from a private authority', () => {
  const postgres = usePostgres({ fsync: 'off' });
  const file = (name) => join(postgres.folder, name);
  const urlWith = (query, host = 'localhost') => `${postgres.url.replace('127.0.0.1', host)}?${query}`;
  const advice = { code: 'internal', message: expect.stringMatching(/certificate.*sslrootcert.*uselibpqcompat/) };

  beforeAll(async () => {
    function certify(name, subject, ...more) {
      const files = ['-keyout', file(`${name}.key`), '-out', file(`${name}.crt`)];
      const flags = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', `/CN=${subject}`];
      execFileSync('openssl', [...flags, ...files, ...more], { stdio: 'pipe' });
    }
    certify('authority', 'Test authority');
    certify(
      'server',
      'database',
      '-CA',
      file('authority.crt'),
      '-CAkey',
      file('authority.key'),
      '-addext',
      'subjectAltName=DNS:localhost',
    );
    const { uid, gid } = statSync(postgres.folder);
    chownSync(file('server.key'), uid, gid);
    chmodSync(file('server.key'), 0o600);
    appendFileSync(file('postgresql.conf'), 'ssl = on\n');
    await postgres.restart();
  });

  it('is refused with sslmode=require alone, for good, with the two ways to mend it', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const server = closedLater(createLocalServer({ store: postgresStore({ url: urlWith('sslmode=require') }) }));
    await expect(server.listen({ port: 0 })).rejects.toMatchObject(advice);
    const agent = closedLater(createAgentClient({ transport: localTransport(server) }));
    await expect(agent.askUser({ type: 'text', question: 'Go on?' })).rejects.toThrow(/sslrootcert.*uselibpqcompat/);
  });

  it('is refused likewise under another name than its certificate has', async () => {
    const url = urlWith(`sslmode=verify-full&sslrootcert=${file('authority.crt')}`, '127.0.0.1');
    await expect(postgresStore({ url }).open()).rejects.toMatchObject(advice);
  });

  it.each([
    ['sslrootcert', () => `sslrootcert=${file('authority.crt')}`],
    ['uselibpqcompat', () => 'uselibpqcompat=true'],
  ])('is used, and encrypted, with %s', async (name, setting) => {
    const store = postgresStore({ url: urlWith(`sslmode=require&application_name=${name}&${setting()}`) });
    const wake = vi.fn();
    store.watch(wake);
    await put(await opened(store), name, {});
    await expect.poll(() => wake.mock.calls.length).toBeGreaterThan(0);
    const sql = 'select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = $1';
    expect(await postgres.query(sql, [name])).toEqual([{ ssl: true }]);
  });
});
