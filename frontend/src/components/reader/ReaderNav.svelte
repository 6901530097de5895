<script lang="ts">
  import { partAt, type Book } from '../../lib/book';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Icon from '../Icon.svelte';

  const { book }: { book: Book } = $props();
  const { chapters, reader } = getApp();
  const divided = $derived(book.parts.length > 1);
  const listed = $derived(divided || chapters.notes.length > 0);
</script>

<nav aria-label="Pages">
  {#if listed}
    <button
      class="button quiet chapter"
      title="Chapters"
      aria-expanded={reader.contentsShown}
      onclick={() => (reader.contentsShown = !reader.contentsShown)}
    >
      <Icon name="contents" />
      <span class="unseen">Chapters:</span>
      <span class="one-line">{divided ? partAt(book, reader.top)?.heading : 'No chapters'}</span>
    </button>
  {/if}
  <!-- Pressing a button would otherwise clear the selection that a chapter is to start at. -->
  <button
    class="button quiet"
    title="Correct the chapters"
    aria-label="Correct the chapters"
    aria-pressed={reader.correcting}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => (reader.correcting = !reader.correcting)}
  >
    <Icon name="rename" />
    {#if !listed}<span class="small">Correct the chapters</span>{/if}
  </button>
  {#if book.pages.length > 1}
    <div>
      <Action
        icon="left"
        label="Previous page"
        keys="Left"
        words="never"
        repeats
        disabled={reader.pageIndex === 0}
        onclick={() => reader.turnPage(-1)}
      />
      <span class="soft small">{reader.pageIndex + 1} of {book.pages.length}</span>
      <Action
        icon="right"
        label="Next page"
        keys="Right"
        words="never"
        repeats
        disabled={reader.pageIndex === book.pages.length - 1}
        onclick={() => reader.turnPage(1)}
      />
    </div>
  {/if}
</nav>

<style>
  nav,
  div {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  nav {
    padding: 6px 14px 6px calc(var(--gutter) - 8px);
    border-top: 1px solid var(--line);
  }

  .chapter {
    flex: 0 1 auto;
    min-width: 0;
    color: var(--accent);
  }

  div {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
