<script lang="ts">
  import { mayBeSpoilt } from '../../lib/guide';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import SpoilerLimit from '../SpoilerLimit.svelte';

  /** How much of the story the page tells, and the ways to change that. */
  const { story }: { story: Story } = $props();
  const { home } = getApp();
  const { guarded } = $derived(home);
</script>

<div class="small">
  {#if !story.spoiler_limit}
    <p class="soft">{guarded ? 'Up to your place.' : 'With the ending.'}</p>
  {/if}
  {#if mayBeSpoilt(story)}
    <button class="button quiet" onclick={() => home.reveal(story.id, guarded)}>
      {guarded ? 'Show the whole story' : 'Stop at my place'}
    </button>
  {/if}
  <span class={{ aside: !story.spoiler_limit }}>
    <SpoilerLimit {story} unset="Spoiler limit" />
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 30px;
    margin-block: 6px 10px;
  }

  p {
    margin-right: 2px;
  }

  .button.quiet {
    color: var(--accent);
  }

  span {
    min-width: 0;
  }

  .aside {
    margin: 0 -4px 0 auto;
  }

  @container (width < 560px) {
    .aside :global(:is(.one-line, .one-line + svg)) {
      display: none;
    }
  }
</style>
