// The one stand-in: a model on loopback that makes the calls it is given, one in each turn, and then says "Done".
// A step that is a string is said in place of that.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Anthropic's Messages API, as far as Claude Code needs it. */
const messages = {
  path: /^\/v1\/messages$/,
  toolsIn: ({ tools = [] }) => tools.filter((tool) => !tool.defer_loading).map(({ name }) => name),
  resultsIn: ({ messages }) =>
    messages.flatMap(({ content }) => content).flatMap((part) => (part.type === 'tool_result' ? [part.content] : [])),
  events(call, id, text) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = call
      ? [
          { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text },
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
  path: /^\/v1\/responses$/,
  toolsIn: ({ tools = [], input }) =>
    [...tools, ...input.flatMap((item) => (item.type === 'additional_tools' ? item.tools : []))]
      .flatMap((tool) => tool.tools?.map((inner) => ({ ...inner, name: `${tool.name}__${inner.name}` })) ?? tool)
      .filter((tool) => !tool.defer_loading)
      .map(({ name }) => name),
  resultsIn: ({ input }) => input.flatMap((item) => (item.type?.endsWith('_call_output') ? [item.output] : [])),
  events(call, id, text) {
    const { input, ...named } = call ?? {};
    const item = !call
      ? { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] }
      : typeof input === 'string'
        ? { type: 'custom_tool_call', call_id: `call_${id}`, ...named, input }
        : { type: 'function_call', call_id: `call_${id}`, ...named, arguments: JSON.stringify(input) };
    const streamed = [
      { type: 'response.output_item.added', item: { ...item, content: [] } },
      { type: 'response.output_text.delta', delta: text },
    ];
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      ...(call ? [] : streamed),
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}` } },
    ];
  },
};

/** Google's API, as far as Gemini CLI needs it. */
const contents = {
  path: /:streamGenerateContent$/,
  toolsIn: ({ tools = [] }) => tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
  resultsIn: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => (functionResponse ? [JSON.stringify(functionResponse.response)] : [])),
  events(call, _id, text) {
    const parts = [call?.name ? { functionCall: { name: call.name, args: call.input } } : { text: call?.text ?? text }];
    const finishReason = call?.finishReason ?? 'STOP';
    return [{ candidates: [{ content: { role: 'model', parts }, finishReason }] }];
  },
};

export async function scriptedModel(calls) {
  const model = {
    url: '',
    /** What it was told of each call. */
    results: [],
    /** Each request, as text, with the names of the tools that it could call at once. */
    turns: [],
    /** Steps that come before `calls`, one in each turn, whatever the conversation. A function's step is awaited. */
    queue: [],
    /** While this is set, each turn is refused with its `status`, by default 429, its `headers` and its `error`. */
    limit: undefined,
    close,
  };
  let count = 0;
  const server = createServer(async (request, response) => {
    const api = [messages, responses, contents].find(({ path }) => path.test(request.url.split('?')[0]));
    // It is also the agents' proxy, and refuses whatever else they would fetch.
    if (!api || !request.url.startsWith('/')) return response.writeHead(404).end();
    const body = JSON.parse(await text(request));
    count++;
    // The programs also ask for titles and the like, mostly with no tools.
    const tools = api.toolsIn(body);
    const isTurn = tools.length > 0 && !/generate a very short title|single-line task title/.test(JSON.stringify(body));
    if (isTurn) {
      model.turns.push({ tools, text: JSON.stringify(body) });
      model.results = api.resultsIn(body).map(textOf);
    }
    const planned = isTurn && !model.limit ? (model.queue.shift() ?? calls[model.results.length]) : undefined;
    const step = typeof planned === 'function' ? await planned(body) : planned;
    if (isTurn && model.limit) {
      response.writeHead(model.limit.status ?? 429, { 'content-type': 'application/json', ...model.limit.headers });
      return response.end(JSON.stringify({ type: 'error', error: model.limit.error }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const isSaid = typeof step === 'string';
    for (const event of api.events(isSaid ? undefined : step, count, isSaid ? step : 'Done')) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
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
