<script lang="ts">
  import { capitalise } from '../../lib/format';
  import { chance } from '../../lib/genres';
  import type { Classified } from '../../types';

  const { guesses, unsure }: { guesses: Classified['genres']; unsure: boolean } = $props();
</script>

<ol aria-label="Likeliest genres">
  {#each guesses as { name, probability }, i (name)}
    <li class={{ found: i === 0 && !unsure }}>
      <span class="name one-line" title={name}>{capitalise(name)}</span>
      <span class="chance">{chance(probability)}</span>
      <span class="track"><span style:width="{probability * 100}%"></span></span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px 24px;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 8px;
    color: var(--soft);
  }

  .found {
    color: var(--ink);
    font-weight: 600;
  }

  .chance {
    font-variant-numeric: tabular-nums;
  }

  .track {
    display: flex;
    grid-column: 1 / -1;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }

  .track span {
    border-radius: inherit;
    background: var(--soft);
  }

  .found .track span {
    background: var(--accent);
  }

  @container (width < 560px) {
    ol {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
