/** Starts the key of each prompt that the ACP handler asks. It tells those from what the agent asks by itself, as through `askuser mcp`. */
export const promptKeyPrefix = 'acp-';
