// An auditor has no client, so the command calls the route.

import { AskUserError, httpTransport, type Page, type Question } from '@askuser/client';
import { provenFetch } from '@askuser/client/local';
import { type Refusal, toError } from '@askuser/core';
import { destinationOf } from '../connect.ts';
import { codeOf, messageOf } from '../failure.ts';
import { type ConnectionFlags, serverUrl } from '../flags.ts';

const patienceMs = 60_000;

export async function readPage(
  flags: ConnectionFlags,
  query: Record<string, string | undefined>,
): Promise<Page<Question>> {
  // The URL as every other command takes it, with nothing secret left in it.
  const { address } = httpTransport({ url: serverUrl(flags) });
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const request = { signal: AbortSignal.timeout(patienceMs) };
  let response: Response;
  let body: (Page<Question> & { error?: Refusal }) | undefined;
  try {
    response = await provenFetch(destinationOf(flags), `/v1/audit?${new URLSearchParams(given)}`, request);
    if (response.headers.get('content-type')?.includes('json')) body = (await response.json()) as typeof body;
  } catch (error) {
    if (codeOf(error) === 'unauthorized') throw error;
    throw new AskUserError('unavailable', `Could not reach ${address}: ${messageOf(error)}`);
  }
  if (response.ok && Array.isArray(body?.items)) return { ...body, items: body.items.map(withDates) };
  if (response.ok || response.status === 404)
    throw new AskUserError('not_found', `${address} is not an askuser server.`);
  if (!body?.error?.code)
    throw new AskUserError('unavailable', `${address} answered with the status ${response.status}.`);
  const error = toError(body.error);
  if (error.code === 'forbidden') error.message += ' "askuser token auditor NAME" makes an auditor\'s token.';
  throw error;
}

/** The instants that are shown. The others stay ISO text, as JSON prints them. */
function withDates(question: Question): Question {
  const { createdAt, settledAt, responses } = question;
  return {
    ...question,
    createdAt: new Date(createdAt),
    settledAt: settledAt && new Date(settledAt),
    responses: responses.map((response) => ({ ...response, at: new Date(response.at) })),
  };
}
