<script lang="ts">
  import { count } from '../../lib/format';
  import { nameChapter } from '../../lib/people';
  import type { NumberedChapter } from '../../types';

  /** A bar for each chapter. It is only a picture: a character's page says the same in words. */
  const { mentions, listed = [] }: { mentions: number[]; listed?: NumberedChapter[] } = $props();
  const top = $derived(Math.max(...mentions, 1));

  function caption(times: number, chapter?: NumberedChapter): string | undefined {
    return chapter && `${count(times, 'mention')} in ${nameChapter(chapter)}`;
  }
</script>

<span class={['bars', { many: mentions.length > 24 }]} aria-hidden="true">
  {#each mentions as times, i (i)}
    <span class="chapter" title={caption(times, listed[i])}>
      {#if times > 0}<span class="bar" style:height="{(100 * times) / top}%"></span>{/if}
    </span>
  {/each}
</span>

<style>
  .bars {
    display: flex;
    flex: none;
    gap: var(--gap, 1px);
    width: var(--width, 5rem);
    height: var(--height, 20px);
  }

  .many {
    gap: 0;
  }

  .chapter {
    display: flex;
    flex: 1;
    align-items: end;
    max-width: 28px;
    border-bottom: 1px solid var(--edge);
  }

  .bar {
    flex: 1;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--soft) 55%, var(--paper));
    forced-color-adjust: none;
  }
</style>
