// After a change to a flag, a limit, an operation or a TSDoc, `npm run docs` makes these pages anew.
import { expect, it } from 'vitest';
import { commandsPage } from './reference/commands.ts';
import { errorsPage } from './reference/errors.ts';
import { limitsPage } from './reference/limits.ts';
import { permissionsPage, routesPage } from './reference/operations.ts';
import { optionsPage } from './reference/options.ts';

it.each(
  Object.entries({
    commands: commandsPage,
    errors: errorsPage,
    limits: limitsPage,
    options: optionsPage,
    permissions: permissionsPage,
    routes: routesPage,
  }),
)('docs/reference/%s.md is what "npm run docs" makes of the source', async (name, generate) => {
  await expect(generate()).toMatchFileSnapshot(`../../docs/reference/${name}.md`);
});
