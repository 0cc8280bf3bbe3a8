// The part of both pages that is not about askuser: the app's own workflows, and its calls to the demo's server.
import type { Activity } from './runs.ts';
import type { ScenarioName } from './scenarios.ts';

export const workflows = [
  { id: 'release-2.4', title: 'Release 2.4', summary: 'Plan the rollout of the new checkout.' },
  { id: 'db-cleanup', title: 'Database cleanup', summary: 'Retire the tables that nothing reads.' },
] as const;

export function workflowOf(id: string): (typeof workflows)[number] {
  return workflows.find((workflow) => workflow.id === id) ?? workflows[0];
}

/** `view` is the workflow to have on screen to see the point of each. */
export const trials: { name: ScenarioName; view: string; title: string; hint: string }[] = [
  { name: 'release', view: 'release-2.4', title: 'Plan the release', hint: 'A choice, a text and a mixed question.' },
  { name: 'hotfix', view: 'release-2.4', title: 'Ship a fix', hint: 'An approval with a diff, and a form.' },
  { name: 'glitch', view: 'release-2.4', title: 'Talk it over', hint: 'Ask why, paste an image, get a notice.' },
  { name: 'cleanup', view: 'release-2.4', title: 'Ask from elsewhere', hint: 'The other workflow only notifies you.' },
  { name: 'away', view: 'db-cleanup', title: 'Walk away', hint: 'Three expiries open the breaker.' },
];

/** Follows what the agent says, and returns a function that starts a scenario. */
export function followAgent(onActivity: (activity: Activity) => void): (name: ScenarioName) => void {
  let isWelcomed = false;
  let latest = '';

  async function call(action: string, method: string): Promise<boolean> {
    try {
      const response = await fetch(`/demo/${action}`, { method });
      const text = await response.text();
      if (!response.ok) return false;
      if (text !== latest) onActivity(JSON.parse(text));
      latest = text;
      return true;
    } catch {
      // The demo is stopped or restarting, which <ask-user> shows.
      return false;
    }
  }

  async function poll(): Promise<void> {
    // Someone who comes back to the tab is welcomed again, in case the first question expired without them.
    isWelcomed = !document.hidden && (await (isWelcomed ? call('activity', 'GET') : call('welcome', 'POST')));
    setTimeout(poll, 400);
  }

  poll();
  return (name) => call(name, 'POST');
}
