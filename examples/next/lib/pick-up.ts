// The form that a customer fills in.
import type { ToolResultPart } from 'ai';
import * as z from 'zod';

const item = z.object({ name: z.string().max(100), count: z.int().min(1).default(1).meta({ title: 'How many' }) });

export const pickUpSchema = z.object({
  address: z.object({ street: z.string().max(100), postcode: z.string().max(12), city: z.string().max(100) }),
  items: z
    .array(item.meta({ title: 'Item' }))
    .min(1)
    .max(10),
  photo: z.file().mime(['image/jpeg', 'image/png', 'image/webp']).meta({ description: 'Of what you are sending back' }),
});

interface PickUp {
  /** Its question's, by which the photo is fetched. */
  id: string;
  values: Omit<z.output<typeof pickUpSchema>, 'photo'>;
}

/** Undefined unless the customer filled it in. */
export function pickUpIn({ toolName, output }: ToolResultPart): PickUp | undefined {
  const result = Object(toolName === 'pick_up' && output.type === 'json' && output.value);
  return result.status === 'answered' ? result : undefined;
}
