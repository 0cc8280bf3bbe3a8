import { connect, type Socket } from 'node:net';
import { ChannelError, messageOf } from '@askuser/core';
import { isLoopback } from '@askuser/server/outbound';
import { createTransport } from 'nodemailer';

/** What nodemailer's `createTransport` gives. */
export interface MailTransport {
  sendMail(mail: object): Promise<unknown>;
  verify(): unknown;
}

/** Gives `work` a transport that is its owner's to close. */
export async function withTransport(
  transport: MailTransport,
  work: (transport: MailTransport) => unknown,
): Promise<void> {
  try {
    await work(transport);
  } catch (error) {
    const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
    // An OAuth token that is refused now may be renewed, and STARTTLS may have been stripped from one connection.
    const isPermanent = responseCode >= 500 && code !== 'EAUTH' && code !== 'ETLS';
    throw new ChannelError(`The mail transport failed (${messageOf(error)}).`, { isPermanent });
  }
}

/** Gives `work` a connection of its own, which is gone when this settles or `signal` aborts. */
export async function withSmtp(
  url: URL,
  signal: AbortSignal,
  work: (transport: MailTransport) => unknown,
): Promise<void> {
  signal.throwIfAborted();
  let socket: Socket | undefined;
  const transport = createTransport({
    url: withTlsRequired(url),
    // Ours, because nodemailer has no way to stop a `verify`.
    getSocket({ host, port, secure }, done) {
      const connection = connect({ host, port: Number(port ?? (secure ? 465 : 587)), signal });
      socket = connection.once('error', done).once('connect', () => {
        connection.off('error', done).on('error', () => {});
        done(null, { connection });
      });
    },
  });
  try {
    await work(transport);
  } catch (error) {
    throw toChannelError(error, url);
  } finally {
    transport.close();
    socket?.destroy();
  }
}

/** Left to itself, nodemailer sends the password and the link in clear to a server that offers no STARTTLS. */
function withTlsRequired(given: URL): string {
  const url = new URL(given);
  const asked = url.searchParams.get('requireTLS')?.toLowerCase();
  const isRequired = asked === undefined ? !isLoopback(url) : asked !== 'false';
  url.searchParams.set('requireTLS', String(isRequired));
  return url.href;
}

/** In SMTP a code in the 400s means "later", and one in the 500s "never". */
function toChannelError(error: unknown, { host }: URL): Error {
  const { code, responseCode = 0, syscall } = error as { code?: string; responseCode?: number; syscall?: string };
  if (syscall) return new Error(`Cannot reach the mail server ${host} (${code}).`);
  // Not for good: whoever can strip STARTTLS from one connection must not have the mail given up.
  if (code === 'ETLS' && responseCode) {
    return new Error(
      `The mail server ${host} does not take STARTTLS, so nothing was sent. Use smtps://, or add ?requireTLS=false to the URL if the password and the links may travel in clear.`,
    );
  }
  const what = code === 'EAUTH' ? 'refused the user name or password' : responseCode ? 'refused' : 'failed';
  return new ChannelError(`The mail server ${host} ${what} (${messageOf(error)}).`, {
    isPermanent: responseCode >= 500,
  });
}
