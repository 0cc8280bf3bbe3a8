import { domainToASCII } from 'node:url';

/** One spelling for the addresses that most providers deliver to one mailbox. It is for comparing, and never for sending. */
export function mailboxOf(address: string): string {
  const [name = '', host = ''] = String(address).normalize().toLowerCase().split('@');
  const domain = (domainToASCII(host) || host).replace(/\.$/, '').replace(/^googlemail\.com$/, 'gmail.com');
  const untagged = name.replace(/(?!^)\+.*/, '');
  return `${domain === 'gmail.com' ? untagged.replaceAll('.', '') : untagged}@${domain}`;
}
