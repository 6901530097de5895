<script lang="ts">
  import { capitalise } from '../../lib/format';
  import { describeTag } from '../../lib/genres';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';

  const { story, tabindex, onclick }: { story: Story; tabindex: number; onclick: () => void } =
    $props();
  const yours = $derived(story.genre_source === 'person');
  const given = $derived(story.genre_source === 'file');
  const none = $derived(story.genres.length === 0);
</script>

<button
  class={['small', { yours, given, none }]}
  title="{describeTag(story)}. Click to change."
  aria-label="{describeTag(story)}. Change the genres of {story.title}"
  {tabindex}
  {onclick}
>
  {#if yours}<Icon name="person" size={13} />{/if}
  <span class="one-line">{none ? 'No genre' : story.genres.map(capitalise).join(', ')}</span>
  {#if story.genre_unsure && !yours && !given && !none}<i>unsure</i>{/if}
</button>

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    max-width: 36%;
    min-height: 26px;
    margin-inline: 10px 6px;
    padding-inline: 10px;
    border: 1px dashed var(--soft);
    border-radius: 13px;
    color: var(--soft);
  }

  .yours {
    border: 1px solid transparent;
    background: var(--tint);
    color: var(--accent);
    font-weight: 600;
  }

  .given {
    border: 1px solid var(--edge);
  }

  .none {
    border-color: transparent;
  }

  button:hover {
    border-color: var(--accent);
    color: var(--accent);
  }

  i {
    font-family: var(--serif);
  }

  @container (width < 560px) {
    .none {
      display: none;
    }

    i {
      font-size: 0;
    }

    i::after {
      content: '?';
      font-size: 0.76rem;
    }
  }
</style>
