import { signedTokens } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it } from 'vitest';
import { createLocalServer } from '../support/server.ts';

const secret = 's'.repeat(32);
const key = new TextEncoder().encode(secret);
const alice = { role: 'user', name: 'alice' };
const hour = { expiresInMs: 3_600_000 };

describe('signedTokens', () => {
  it.each([
    alice,
    { role: 'user', name: 'أليس 🙂', tenant: 'acme' },
    { role: 'agent', name: 'planner', tenant: 'acme', users: ['alice'], agents: '*' },
  ])('gives back the principal that was signed: $name', async (principal) => {
    const token = await signedTokens({ secret }).sign({ ...principal, email: 'not carried' }, hour);
    const date = principal.role !== 'agent' && { issuedAt: expect.any(Number) };
    expect(await signedTokens({ secret }).authenticate({ token })).toStrictEqual({ ...principal, ...date });
  });

  it('accepts a token until the millisecond at which it expires', async () => {
    const clock = manualClock(1_700_000_000_123);
    const { sign, authenticate } = signedTokens({ secret, clock });
    const token = await sign(alice, { expiresInMs: 1_500 });
    await clock.advance(1_499);
    expect(await authenticate({ token })).toEqual({ ...alice, issuedAt: 1_700_000_000_123 });
    await clock.advance(1);
    expect(await authenticate({ token })).toBeNull();
  });

  it('refuses every token that it did not sign', async () => {
    const { sign, authenticate } = signedTokens({ secret });
    const claims = { role: 'user', sub: 'alice', aud: 'askuser', exp: Date.now() / 1000 + 3600 };
    const signed = (change, alg = 'HS256') =>
      new SignJWT({ ...claims, ...change }).setProtectedHeader({ alg }).sign(key);
    expect(await authenticate({ token: await signed({}) })).toEqual({ ...alice, issuedAt: 0 });

    const [header, , signature] = (await sign(alice, hour)).split('.');
    const refused = {
      absent: undefined,
      garbage: 'a.b.c',
      otherSecret: await signedTokens({ secret: 'o'.repeat(32) }).sign(alice, hour),
      altered: [header, (await signed({ sub: 'bob' })).split('.')[1], signature].join('.'),
      unsigned: new UnsecuredJWT(claims).encode(),
      otherAlgorithm: await signed({}, 'HS512'),
      otherAudience: await signed({ aud: 'shop' }),
      endless: await signed({ exp: undefined }),
      noRole: await signed({ role: undefined }),
    };
    for (const [name, token] of Object.entries(refused)) expect(await authenticate({ token }), name).toBeNull();
  });

  it('refuses a short secret, a malformed principal and a bad lifetime', async () => {
    for (const bad of ['s'.repeat(31), undefined]) expect(() => signedTokens({ secret: bad })).toThrow(/at least 32/);
    const { sign } = signedTokens({ secret });
    for (const principal of [undefined, { role: 'user', name: '' }, { role: 'agent', name: 'a', users: 'alice' }])
      await expect(sign(principal, hour)).rejects.toMatchObject({ code: 'invalid', issues: [{ field: 'principal' }] });
    for (const options of [undefined, {}, { expiresInMs: 0 }, { expiresInMs: Number.POSITIVE_INFINITY }])
      await expect(sign(alice, options)).rejects.toMatchObject({ code: 'invalid', issues: [{ field: 'expiresInMs' }] });
  });

  it("serves as a server's authenticate", async () => {
    const { sign, authenticate } = signedTokens({ secret });
    const server = createLocalServer({ authenticate });
    const list = (token) =>
      server.fetch(
        new Request('http://localhost/trpc/questions.list', { headers: { authorization: `Bearer ${token}` } }),
      );
    expect((await list(await sign(alice, hour))).status).toBe(200);
    expect((await list('nonsense')).status).toBe(401);
    await server.close();
  });
});
