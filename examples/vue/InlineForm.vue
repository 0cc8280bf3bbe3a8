<!-- A form of the app's own: the controller decides, and this only draws. -->
<script setup lang="ts">
import type { UserClient } from 'askuser/client';
import { fillLabel, labelsFor, writeAssumption } from 'askuser/ui';
import { useQuestionForm } from 'askuser/vue';
import { computed, useId, watch } from 'vue';

const { client, id } = defineProps<{ client: UserClient; id: string }>();
const emit = defineEmits<{ done: [message: string] }>();
const labels = labelsFor(navigator.language);
const headingId = useId();

const { state, formRef, edit, submit, skip, extend, dismiss, typeMessage, sendMessage } = useQuestionForm(client, () => id);

const message = computed(() => state.value?.messages.map((name) => labels[name]).join(' ') ?? '');
const assumption = computed(() => state.value && writeAssumption(state.value.question, labels, navigator.language));
// Whoever has typed a message, and then submits, would think that the agent gets both.
const hasUnsentMessage = computed(() => Boolean(state.value?.conversation?.text.trim()));
const problem = computed(() => {
  const form = state.value?.showsProblems ? state.value.form : undefined;
  const name = form?.problems.selected ?? form?.problems.text;
  return name && fillLabel(labels[name], { limit: form?.field?.limit ?? 0 });
});
watch(state, (now) => {
  if (now?.phase.name === 'sent' || (now?.phase.name === 'ended' && !now.needsDismissal)) emit('done', message.value);
});

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
</script>

<template>
  <form v-if="state" :ref="formRef" class="card" :aria-labelledby="headingId" @submit.prevent="hasUnsentMessage || submit()">
    <strong :id="headingId" dir="auto">{{ state.question.question }}</strong>
    <p v-if="state.question.context" class="soft" dir="auto">{{ state.question.context }}</p>
    <p v-if="assumption">{{ assumption }}</p>
    <label v-for="option in state.form.options" :key="option.id">
      <input
        :type="state.form.control"
        name="option"
        :checked="option.isChosen"
        :disabled="!state.isEditable"
        @change="edit((form) => form.choose(option.id, inputOf($event).checked))"
      >
      {{ option.label }}
      <small v-if="option.recommended">({{ labels.recommended }})</small>
      <small v-if="option.description" class="soft description" dir="auto">{{ option.description }}</small>
    </label>
    <label v-if="state.form.other">
      <input
        :type="state.form.control"
        name="option"
        :checked="state.form.other.isChosen"
        :disabled="!state.isEditable"
        @change="edit((form) => form.chooseOther(inputOf($event).checked))"
      >
      {{ labels.other }}
    </label>
    <textarea
      v-if="state.form.field"
      :aria-label="labels[`${state.form.field.kind}Field`]"
      :placeholder="state.question.placeholder"
      :value="state.form.field.value"
      :readonly="!state.isEditable"
      @input="edit((form) => form.type(inputOf($event).value))"
    />
    <p v-if="problem" role="alert">{{ problem }}</p>
    <p v-if="message" role="alert">{{ message }}</p>
    <div v-if="state.needsDismissal">
      <button type="button" @click="dismiss">{{ labels.close }}</button>
    </div>
    <div v-else>
      <button type="submit" :aria-disabled="!state.isEditable || hasUnsentMessage">{{ labels.submit }}</button>
      <button type="button" :aria-disabled="!state.isEditable" @click="skip">{{ labels.skip }}</button>
      <button v-if="state.canExtend" type="button" @click="extend">{{ labels.moreTime }}</button>
      <span class="soft" role="timer">{{ fillLabel(labels.timeLeft, { time: state.countdown.text }) }}</span>
    </div>
  </form>
  <!-- Apart from the form and under its buttons: a message is no answer, and a reply must not move them. -->
  <form v-if="state?.conversation" class="card" :aria-label="labels.conversation" @submit.prevent="sendMessage">
    <div role="log" :aria-label="labels.conversation">
      <p v-for="({ from, by, text }, index) in state.conversation.messages" :key="index" dir="auto"><b>{{ from === 'user' && by === state.question.user ? labels.fromYou : by }}:</b> {{ text }}</p>
    </div>
    <template v-if="state.question.discuss">
      <textarea
        :aria-label="fillLabel(labels.messageField, { agent: state.question.agent })"
        :value="state.conversation.text"
        :maxlength="state.conversation.limit"
        :readonly="!state.isEditable || state.conversation.status === 'sending'"
        @input="typeMessage(inputOf($event).value)"
      />
      <p v-if="state.conversation.status === 'failed'" role="alert">{{ labels.sendFailed }}</p>
      <div>
        <button type="submit" :aria-disabled="!state.conversation.canSend">{{ labels.sendMessage }}</button>
        <span class="soft">{{ hasUnsentMessage ? labels.messageUnsent : labels.notAnAnswer }}</span>
      </div>
    </template>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: 0.5em;
}
form + form {
  margin-top: 0.5em;
}
.description {
  display: block;
  margin-inline-start: 1.9em;
}
textarea {
  padding: 0.5em;
  border-radius: 8px;
}
button {
  margin-inline-end: 0.5em;
  padding: 0.4em 1em;
}
</style>
