// LangGraph's interrupt and resume on its PostgreSQL checkpointer. It is called directly: it pays for no socket to a user.
import { Annotation, Command, END, INTERRUPT, interrupt, isInterrupted, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { type Contender, context, options } from '../contender.ts';

export async function langGraph(databaseUrl: string): Promise<Contender> {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  const graph = new StateGraph(Annotation.Root({ question: Annotation<string>, text: Annotation<string> }))
    .addNode('ask', ({ question }) => ({
      text: interrupt<object, { text: string }>({ type: 'mixed', question, context, options }).text,
    }))
    .addEdge(START, 'ask')
    .addEdge('ask', END)
    .compile({ checkpointer });

  return {
    async ask(question) {
      const config = { configurable: { thread_id: crypto.randomUUID() } };
      const paused = await graph.invoke({ question }, config);
      const shown = isInterrupted<{ question: string }>(paused) ? paused[INTERRUPT][0]?.value : undefined;
      return (await graph.invoke(new Command({ resume: { selected: ['aws'], text: shown?.question } }), config)).text;
    },
    close: () => checkpointer.end(),
  };
}
