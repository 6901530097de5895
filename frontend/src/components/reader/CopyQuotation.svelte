<script lang="ts">
  import { onMount } from 'svelte';
  import { keysOf } from '../../lib/keys';
  import { getApp } from '../../state/app.svelte';
  import { onCommand } from '../../state/commands';
  import Icon from '../Icon.svelte';
  import { quotable } from './geometry';

  const { title, page }: { title: string; page?: HTMLElement } = $props();
  const { reader } = getApp();
  let copied = $state.raw<{ words: string }>();

  async function copy() {
    const range = page && quotable(page, reader.finder.searched ? undefined : reader.book?.mark);
    if (range) copied = { words: await reader.copy(range, title) };
  }

  onMount(() => onCommand((command) => command === 'copy_quotation' && copy()));

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = undefined), 4000);
    return () => clearTimeout(timer);
  });
</script>

<!-- Pressing a button would otherwise clear the selection that it is to copy. -->
<button
  class="button quiet"
  title="Copy the selected words, or the paragraph in sight, with the title and chapter ({keysOf(
    'Ctrl+Shift+X',
  )})"
  aria-label="Copy a quotation"
  onmousedown={(event) => event.preventDefault()}
  onclick={copy}
>
  <Icon name="quote" size={18} />
</button>
<span aria-live="polite">
  {#if copied}
    <span class="news small">
      <Icon name="check" size={14} />
      <span class="one-line">Copied with its source: <i>{copied.words.slice(0, 120)}</i></span>
    </span>
  {/if}
</span>

<style>
  .news {
    position: absolute;
    z-index: 1;
    inset: auto var(--gutter) 56px;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--paper);
  }

  i {
    font-family: var(--serif);
  }
</style>
