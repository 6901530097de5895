<script lang="ts">
  import { isUnderWay, mayBeSpoilt } from '../../lib/guide';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';

  const { story }: { story: Story } = $props();
  const app = getApp();
  const id = $props.id();
  let text = $state('');

  function onsubmit(event: Event) {
    event.preventDefault();
    const { to_place } = app.home.requestFor(story.id);
    const question = { text: text.trim(), scope: { stories: [story.id] }, to_place };
    app.askAbout(question.scope);
    app.chat.conversation.ask(question);
  }
</script>

<div class="column">
  <!-- The page shows nothing of such a story, and it would be easy to think that a chat tells nothing too. -->
  <p {id} class="soft small">
    {#if text && app.home.guarded && mayBeSpoilt(story) && !isUnderWay(story)}
      You have not begun this story, so the answer will draw on all of it.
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
