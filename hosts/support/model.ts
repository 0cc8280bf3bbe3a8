// The one stand-in: a model on loopback that makes the calls it is given, one in each turn, and then says "Done".
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Anthropic's Messages API, as far as Claude Code needs it. */
const messages = {
  path: '/v1/messages',
  toolsIn: ({ tools = [] }) => tools.filter((tool) => !tool.defer_loading).map(({ name }) => name),
  resultsIn: ({ messages }) =>
    messages.flatMap(({ content }) => content).flatMap((part) => (part.type === 'tool_result' ? [part.content] : [])),
  events(call, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'Done' },
        ];
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

/** OpenAI's Responses API, as far as Codex needs it. */
const responses = {
  path: '/v1/responses',
  toolsIn: ({ tools = [], input }) =>
    [...tools, ...input.flatMap((item) => (item.type === 'additional_tools' ? item.tools : []))]
      .flatMap((tool) => tool.tools?.map((inner) => ({ ...inner, name: `${tool.name}__${inner.name}` })) ?? tool)
      .filter((tool) => !tool.defer_loading)
      .map(({ name }) => name),
  resultsIn: ({ input }) => input.flatMap((item) => (item.type?.endsWith('_call_output') ? [item.output] : [])),
  events(call, id) {
    const { input, ...named } = call ?? {};
    const item = !call
      ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done' }] }
      : typeof input === 'string'
        ? { type: 'custom_tool_call', call_id: `call_${id}`, ...named, input }
        : { type: 'function_call', call_id: `call_${id}`, ...named, arguments: JSON.stringify(input) };
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}` } },
    ];
  },
};

export async function scriptedModel(calls) {
  const model = {
    url: '',
    /** What it was told of each call. */
    results: [],
    /** Each request, as text, with the names of the tools that it could call at once. */
    turns: [],
    close,
  };
  let count = 0;
  const server = createServer(async (request, response) => {
    const api = [messages, responses].find(({ path }) => path === request.url.split('?')[0]);
    if (!api) return response.writeHead(404).end();
    const body = JSON.parse(await text(request));
    count++;
    // The programs also ask for titles and the like, with no tools.
    const tools = api.toolsIn(body);
    const isTurn = tools.length > 0;
    if (isTurn) {
      model.turns.push({ tools, text: JSON.stringify(body) });
      model.results = api.resultsIn(body).map(textOf);
    }
    const step = isTurn ? calls[model.results.length] : undefined;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(typeof step === 'function' ? step(body) : step, count)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  function close() {
    server.closeAllConnections();
    server.close();
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${server.address().port}`;
  return model;
}

function textOf(result) {
  return typeof result === 'string' ? result : result.map((part) => part.text ?? '').join('\n');
}
