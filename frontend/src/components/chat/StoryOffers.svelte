<script lang="ts">
  import { retitled } from '../../lib/answer';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import type { Answer, Listed, Scope } from '../../types';
  import ScopeDialog from './ScopeDialog.svelte';
  import StoryLine from './StoryLine.svelte';

  /** The stories that a question may have meant. Choosing asks it again, of them. */
  const { turn, answer }: { turn: Turn; answer: Answer } = $props();
  const { chat, library } = getApp();
  const misnamed = $derived(answer.kind === 'not_found');
  const comparing = $derived(answer.route === 'compare');
  // One click cannot choose the several stories that a comparison lacks.
  const stories = $derived(comparing && !misnamed ? [] : (answer.stories ?? []));
  let choosing = $state(false);

  function choose({ id, title }: Listed) {
    const text = misnamed ? retitled(turn.question.text, answer, title) : turn.question.text;
    return chat.conversation.amend(turn, comparing ? { text } : { text, scope: { stories: [id] } });
  }
</script>

{#if stories.length > 0}
  <ul aria-label="Stories to choose from">
    {#each stories as story (story.id)}
      <li>
        <StoryLine
          {story}
          hint="Ask the question of this story"
          disabled={!!chat.running}
          onclick={() => choose(story)}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if !misnamed && library.stories.length > stories.length}
  <button class="button" disabled={!!chat.running} onclick={() => (choosing = true)}>
    {comparing ? 'Choose the stories…' : 'Choose another…'}
  </button>
{/if}
{#if choosing}
  <ScopeDialog
    onchoose={(scope: Scope) => chat.conversation.amend(turn, { scope })}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  li {
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }

  button {
    align-self: start;
    min-height: 30px;
  }

  ul + button {
    margin-top: -10px;
  }
</style>
