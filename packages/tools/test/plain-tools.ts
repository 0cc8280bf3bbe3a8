// A tool of each framework, for tests outside this package, where the frameworks are not installed.
import { tool as langchain } from '@langchain/core/tools';
import { tool as openai } from '@openai/agents';
import { tool as ai } from 'ai';
import * as z from 'zod';

const schema = z.object({});
export const aiTool = () => ai({ inputSchema: schema, execute: () => '' });
export const langchainTool = () => langchain(() => '', { name: 'drop', schema });
export const openaiTool = () => openai({ name: 'drop', description: '', parameters: schema, execute: () => '' });
