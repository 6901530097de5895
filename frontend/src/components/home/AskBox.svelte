<script lang="ts">
  import { mayBeSpoilt } from '../../lib/guide';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';

  const { story }: { story: Story } = $props();
  const app = getApp();
  const id = $props.id();
  let text = $state('');

  function onsubmit(event: Event) {
    event.preventDefault();
    const question = { text: text.trim(), scope: { stories: [story.id] } };
    app.askAbout(question.scope);
    app.chat.conversation.ask(question);
  }
</script>

<div class="column">
  <!-- The page stops at the reading place by itself, and it would be easy to think that a chat does too. -->
  <p {id} class="soft small">
    {#if text && app.home.guarded && mayBeSpoilt(story)}
      With no spoiler limit, the answer may come from past your reading place.
    {/if}
  </p>
  <form {onsubmit}>
    <input
      aria-label="Ask about this story"
      aria-describedby={id}
      placeholder="Ask about this story"
      bind:value={text}
    />
    <button class="button quiet" disabled={!text.trim()}><Icon name="send" /> Ask</button>
  </form>
</div>

<style>
  p {
    padding-inline: 15px;
  }

  form {
    display: flex;
    align-items: center;
    padding: 4px 6px 4px 14px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--raised);
  }

  form:has(input:focus) {
    border-color: var(--accent);
  }

  input {
    flex: 1;
    min-width: 0;
    outline: none;
    font: 1rem/30px var(--serif);
  }
</style>
