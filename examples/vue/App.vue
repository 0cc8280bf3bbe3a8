<script setup lang="ts">
import type { Question, UserClient } from 'askuser/client';
import { AskUser, AskUserInline, useAskUser } from 'askuser/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { followAgent, trials, workflowOf, workflows } from '../shared/app.ts';
import type { Activity } from '../shared/runs.ts';
import InlineForm from './InlineForm.vue';

const { client, countAnswered } = defineProps<{ client: UserClient; countAnswered(): Promise<number> }>();
const { pending, notices } = useAskUser(client);

const workflow = ref<string>(workflows[0].id);
const isInline = ref(false);
const language = navigator.language;

// The app's own form draws plain questions. One that has more to show goes to askuser's element, so nothing is left out.
const isPlain = (question: Question): boolean =>
  ['choice', 'text', 'mixed'].includes(question.type) &&
  !question.attachments?.length &&
  !question.markdown &&
  !('allowFiles' in question && question.allowFiles);

// A question stays in the page after it has ended, since its form may hold text that was not sent.
const inPage = shallowRef<Question[]>([]);
const inlineOutcome = ref('');
watch([pending, notices, isInline], () => {
  const arrived = [...pending.value, ...notices.value].filter(({ id }) => !inPage.value.some((each) => each.id === id));
  inPage.value = isInline.value ? [...inPage.value, ...arrived] : [];
});
function remove(id: string, outcome: string): void {
  inPage.value = inPage.value.filter((each) => each.id !== id);
  inlineOutcome.value = outcome;
}
const waitingIn = (id: string): number => pending.value.filter((each) => each.workflow === id).length;

const answered = ref<number>();
watch(
  pending,
  async () => {
    answered.value = await countAnswered().catch(() => answered.value);
  },
  { immediate: true },
);

const activity = shallowRef<Activity>({ lines: [], running: [] });
const lines = computed(() => activity.value.lines.filter((line) => line.workflow === workflow.value));
const start = followAgent((latest) => {
  activity.value = latest;
});
</script>

<template>
  <div class="app">
    <header class="sidebar">
      <p class="brand">Shipyard</p>
      <nav aria-label="Workflows">
        <button v-for="{ id, title } in workflows" :key="id" type="button" :aria-current="id === workflow" @click="workflow = id">
          {{ title }}
          <small v-if="isInline && waitingIn(id)">{{ waitingIn(id) }} waiting</small>
        </button>
      </nav>
    </header>
    <main>
      <h1>{{ workflowOf(workflow).title }}</h1>
      <p class="soft">{{ workflowOf(workflow).summary }}</p>

      <h2>Things to try</h2>
      <div class="trials">
        <button
          v-for="{ name, view, title, hint } in trials"
          :key="name"
          type="button"
          :aria-disabled="activity.running.includes(name)"
          @click="workflow = view; start(name)"
        >
          <strong>{{ title }}</strong>
          <small>{{ hint }}</small>
        </button>
      </div>
      <label class="mode"><input v-model="isInline" type="checkbox"> Answer in the page, with this app's own form</label>
      <div v-for="question in inPage" v-show="question.workflow === workflow" :key="question.id" class="asked">
        <InlineForm v-if="isPlain(question)" :id="question.id" :client @done="remove(question.id, $event)" />
        <AskUserInline v-else :question="question.id" :client :lang="language" />
      </div>
      <p v-if="isInline" class="soft" role="status">{{ inlineOutcome }}</p>

      <p v-if="answered" class="soft">Of your latest questions, you answered {{ answered }}.</p>

      <h2 id="log-title">What the agent did</h2>
      <div class="card log" role="log" aria-labelledby="log-title">
        <p v-for="line in lines" :key="line.id">{{ line.text }}</p>
      </div>
    </main>
  </div>
  <AskUser v-if="!isInline" v-model:workflow="workflow" :client :lang="language" notify="title" />
</template>

<style scoped>
.mode,
.asked {
  display: block;
  margin-block: 1em;
}
.asked {
  --askuser-width: 100%;
}
nav small {
  display: block;
}
</style>
