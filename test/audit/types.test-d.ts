import {
  type Authenticate,
  createAskUserServer,
  memoryStore,
  type Principal,
  type Question,
  signedTokens,
} from 'askuser/server';
import { expectTypeOf, it } from 'vitest';

it('takes an auditor as a principal', async () => {
  expectTypeOf<Principal['role']>().toEqualTypeOf<'user' | 'agent' | 'auditor'>();
  const tokens = signedTokens({ secret: '' });
  tokens.sign({ role: 'auditor', name: 'compliance' }, { expiresInMs: 1 });
  expectTypeOf(tokens.authenticate).toExtend<Authenticate>();
  expectTypeOf(tokens.authenticate).returns.resolves.toEqualTypeOf<Principal | null>();
  const server = createAskUserServer({
    store: memoryStore(),
    authenticate: () => ({ role: 'auditor', name: 'compliance', tenant: 'acme' }),
  });
  expectTypeOf((await server.audit({ since: new Date() })).items).items.toEqualTypeOf<Question>();
});
