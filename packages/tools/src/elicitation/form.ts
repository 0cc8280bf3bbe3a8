// Asks an MCP server's form, whose author never saw the rules of our fields.
import type { Asker, AskOptions, FormRequest } from '@askuser/client';
import { isAskUserError, isRecord, LIMITS, newKey } from '@askuser/core';
import { toBase64 } from '@askuser/core/files';
import type { ElicitationContent } from './types.ts';

interface RequestedSchema {
  properties?: object;
  required?: string[];
}

export async function askRequestedForm(
  agent: Asker,
  prompt: Omit<FormRequest, 'schema'>,
  schema: RequestedSchema,
  options: AskOptions,
): Promise<ElicitationContent> {
  try {
    // A form often holds a server's "Are you sure?". A task's default key would have an earlier attempt's yes serve this request.
    const values = await agent.askForm({ ...prompt, schema: leniently(schema) }, { ...options, key: newKey() });
    return values as ElicitationContent;
  } catch (error) {
    const refused = isAskUserError(error, 'invalid') ? (error.issues ?? []).map(({ field }) => field) : [];
    const misfit = Object.entries(schema.properties ?? {}).find(
      ([name, property]) =>
        refused.includes(`schema.${name.slice(0, LIMITS.fieldId)}.initial`) &&
        isRecord(property) &&
        'default' in property,
    );
    if (!misfit) throw error;
    return askRequestedForm(agent, prompt, withDefaultAsHint(schema, ...misfit), options);
  }
}

/**
 * For a default that its own field would refuse, such as a time with no zone. To mend it would be a guess. The field becomes
 * required, since the server would take the default for one that was left empty.
 */
function withDefaultAsHint(schema: RequestedSchema, name: string, property: Record<string, unknown>): RequestedSchema {
  const { default: suggested, description, ...rest } = property;
  const hint = `Suggested: ${typeof suggested === 'string' ? suggested : JSON.stringify(suggested)}`;
  return {
    ...schema,
    properties: {
      ...schema.properties,
      [name]: { ...rest, description: [hint, description].filter(Boolean).join('\n\n') },
    },
    required: [...(schema.required ?? []), name],
  };
}

/**
 * As a plain JSON Schema, one with a rule that no field enforces, such as `pattern`, would be refused. MCP has no such
 * rules, and the server checks its own. Nor has it a null, which an emptied field may give.
 */
function leniently(schema: object): FormRequest['schema'] {
  const jsonSchema = (): Record<string, unknown> => ({ ...schema });
  return {
    '~standard': {
      vendor: 'mcp',
      jsonSchema: { input: jsonSchema, output: jsonSchema },
      validate: async (values) => ({
        value: await withDataUrls(
          Object.fromEntries(Object.entries(values as object).filter(([, value]) => value !== null)),
        ),
      }),
    },
  };
}

/** MCP's content is JSON, so a file goes as a data: URL. */
async function withDataUrls(value: unknown): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map(withDataUrls));
  if (value instanceof File) return `data:${value.type};base64,${toBase64(new Uint8Array(await value.arrayBuffer()))}`;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(async ([name, inner]) => [name, await withDataUrls(inner)]);
  return Object.fromEntries(await Promise.all(entries));
}
