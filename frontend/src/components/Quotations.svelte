<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import type { Passage } from '../types';
  import Icon from './Icon.svelte';

  const { passages, kind }: { passages: Passage[]; kind: 'citation' | 'passage' } = $props();
  const { reader } = getApp();

  // Passages arrive afresh with each piece of an answer, so they are known by their place.
  const place = (passage?: Passage) =>
    passage && `${passage.story_id}:${passage.start}:${passage.end}`;
  const shown = $derived(place(reader.request?.passage));

  // Opening the reader narrows the chat, which could push the chosen words out of sight.
  const stayInView = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest' });
</script>

<ul aria-label={kind === 'citation' ? 'Citations' : 'Passages'}>
  {#each passages as passage (place(passage))}
    <li>
      <button
        class={kind}
        aria-current={place(passage) === shown}
        onclick={({ currentTarget }) =>
          reader.openPassage(passage).then(() => stayInView(currentTarget))}
      >
        <span class="quote">{passage.text}</span>
        <span class="source small">
          <span class="one-line">{passage.title}</span>
          <Icon name="right" size={14} />
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 8px;
  }

  button {
    display: grid;
    gap: 5px;
    width: 100%;
    padding: 10px 14px;
    border-left: 3px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
    color: var(--soft);
    scroll-margin-block: 20px;
    text-align: left;
  }

  .citation {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--ink);
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--tint);
  }

  .quote {
    font: 0.9rem/1.55 var(--serif);
  }

  .citation .quote {
    font-size: 0.97rem;
    font-style: italic;
  }

  .passage .quote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
    overflow: hidden;
  }

  .source {
    display: flex;
    align-items: center;
    min-width: 0;
    color: var(--accent);
  }
</style>
