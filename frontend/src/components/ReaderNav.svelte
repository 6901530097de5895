<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import type { Book } from '../state/reader.svelte';
  import Icon from './Icon.svelte';
  import Picker from './Picker.svelte';

  const { book }: { book: Book } = $props();
  const { reader } = getApp();
  const chapters = $derived(
    book.chapters.map(({ title, start }, i) => ({
      value: String(start),
      text: title || `Chapter ${i + 1}`,
    })),
  );
  const chapter = $derived(book.chapters.findLast(({ start }) => start <= reader.place.at));
</script>

<nav aria-label="Pages">
  {#if chapters.length > 1}
    <Picker
      label="Chapter"
      options={chapters}
      bind:value={() => String(chapter?.start), (start: string) => reader.goTo(Number(start))}
    />
  {/if}
  <button
    class="button quiet previous"
    aria-label="Previous page"
    disabled={reader.pageIndex === 0}
    onclick={() => reader.turnPage(-1)}
  >
    <Icon name="left" size={18} />
  </button>
  <span class="soft small">{reader.pageIndex + 1} of {book.pages.length}</span>
  <button
    class="button quiet"
    aria-label="Next page"
    disabled={reader.pageIndex === book.pages.length - 1}
    onclick={() => reader.turnPage(1)}
  >
    <Icon name="right" size={18} />
  </button>
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 6px 14px 6px calc(var(--gutter) - 8px);
    border-top: 1px solid var(--line);
  }

  .previous {
    margin-left: auto;
  }

  span {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
