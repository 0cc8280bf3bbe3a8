// Who is in a shop's finance group. The app keeps that, and askuser asks whenever it matters.
import { sql } from './database';
import { shopOf } from './shop';

export async function financeOf(tenant: string): Promise<string[]> {
  const { staff, finance } = shopOf(tenant);
  const changes = await sql<{ name: string; is_member: number }>`select * from finance where tenant = ${tenant}`;
  return staff.filter((name) => changes.find((row) => row.name === name)?.is_member ?? finance.includes(name));
}

export async function setInFinance(tenant: string, name: string, isMember: boolean): Promise<void> {
  await sql`insert into finance values (${tenant}, ${name}, ${Number(isMember)})
    on conflict (tenant, name) do update set is_member = excluded.is_member`;
}
