import { signOut } from '@/app/actions';
import { Follow } from '@/components/follow';
import { NavLink } from '@/components/nav-link';
import { UserClientProvider } from '@/components/user-client';
import { ApprovalCount } from '@/components/waiting';
import { chatsOf, deskVersion } from '@/lib/chats';
import { requireStaff } from '@/lib/sessions';
import { shopOf } from '@/lib/shop';

export default async function Desk({ children }: LayoutProps<'/'>) {
  const person = await requireStaff();
  // Before the chats, so that a change between the two is noticed.
  const version = await deskVersion(person);
  const { chats, hasOlder } = await chatsOf(person);
  return (
    <UserClientProvider key={`${person.tenant}/${person.name}`} person={person.name}>
      <Follow url="/api/desk" version={version} everyMs={2000} />
      <div className="desk">
        <header>
          <span className="brand">{shopOf(person.tenant).name}</span>
          <nav aria-label="Pages">
            <NavLink href="/">New chat</NavLink>
            <NavLink href="/approvals">
              Approvals <ApprovalCount />
            </NavLink>
            <NavLink href="/people">People</NavLink>
            {hasOlder && <NavLink href="/chats">All chats</NavLink>}
          </nav>
          <nav aria-label="Your chats" className="chats">
            {chats.map(({ id, title }) => (
              <NavLink key={id} href={`/chats/${id}`}>
                {title}
              </NavLink>
            ))}
          </nav>
          <form action={signOut}>
            <span>
              {person.name} <small>demo account</small>
            </span>
            <button type="submit">Sign out</button>
          </form>
        </header>
        <main>{children}</main>
      </div>
    </UserClientProvider>
  );
}
