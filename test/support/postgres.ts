import { hasPostgres, whatIsMissing } from './postgres-server.ts';
import { describeIfPresent } from './requirements.ts';

export { type Postgres, startPostgres } from './postgres-server.ts';

export const describeWithPostgres = describeIfPresent(hasPostgres, whatIsMissing);
