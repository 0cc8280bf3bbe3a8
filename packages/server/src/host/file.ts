// `server.file`: an answer's file for the host's own code, which may read any tenant.
import { checkOptions, DEFAULT_NAME } from '@askuser/core';
import { downloadFile } from '@askuser/core/files';
import { parse } from '@askuser/core/schemas';
import type { Broker } from '../broker/broker.ts';
import { auditPart, fileOperations } from '../operations/questions/files.ts';

export async function fileForHost(
  broker: Broker,
  id: string,
  index: number,
  options: { tenant?: string } = {},
): Promise<File> {
  checkOptions(options, { tenant: 1 });
  const { tenant = DEFAULT_NAME } = options;
  const place = parse(fileOperations['audit.file'].input, { id, index });
  return downloadFile((part) => auditPart({ broker, lane: `audit ${tenant}` }, tenant, { ...place, part }));
}
