<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { number } from '../../lib/format';
  import Icon from '../Icon.svelte';

  interface Props {
    items: Item[];
    /** How many are shown at first. */
    first: number;
    children: Snippet<[shown: Item[]]>;
  }

  const { items, first, children }: Props = $props();
  /** Thousands at once would be slow to draw. */
  const step = 100;
  let unfolded = $state(0);
  // A button that hides a single item takes as much room as the item.
  const foldable = $derived(items.length > first + 1);
  const shown = $derived(foldable ? items.slice(0, first + unfolded) : items);
  const hidden = $derived(items.length - shown.length);
  const label = $derived.by(() => {
    if (hidden === 0) return 'Show fewer';
    return hidden > step ? `Show ${step} more of ${number(hidden)}` : `Show ${hidden} more`;
  });

  function toggle({ currentTarget }: { currentTarget: Element }) {
    unfolded = hidden > 0 ? unfolded + step : 0;
    if (unfolded === 0)
      requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
  }
</script>

<div>
  {@render children(shown)}
  {#if foldable}
    <button class="button quiet small" onclick={toggle}>
      <Icon name={hidden > 0 ? 'down' : 'up'} size={14} />
      {label}
    </button>
  {/if}
</div>

<style>
  button {
    margin: 4px 0 0 -11px;
    gap: 4px;
    scroll-margin-block: 20px;
  }
</style>
