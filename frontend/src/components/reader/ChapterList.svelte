<script lang="ts">
  import { onDestroy } from 'svelte';
  import { chapterAt, type Book } from '../../lib/book';
  import { getApp } from '../../state/app.svelte';

  const { book, ongone }: { book: Book; ongone: () => void } = $props();
  const { library, reader } = getApp();
  const limit = $derived(library.find(book.story.id)?.spoiler_limit);
  const current = $derived(chapterAt(book, reader.top) ?? book.chapters[0]);
  /** The row that Tab stops at. */
  let focused = $state(0);
  let list = $state<HTMLElement>();
  onDestroy(() => ongone());

  $effect(() => {
    const button = list?.querySelector<HTMLElement>('[aria-current]');
    button?.scrollIntoView({ block: 'center' });
    button?.focus();
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }) {
    const item = event.currentTarget.parentElement;
    const next = {
      ArrowUp: item?.previousElementSibling,
      ArrowDown: item?.nextElementSibling,
      Home: list?.firstElementChild,
      End: list?.lastElementChild,
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.querySelector('button')?.focus();
  }
</script>

<ul aria-label="Chapters" bind:this={list}>
  {#each book.chapters as chapter, i (i)}
    <li class={{ soft: limit && i >= limit }} onfocusin={() => (focused = i)}>
      <button
        class="title"
        aria-current={chapter === current || undefined}
        tabindex={i === focused ? 0 : -1}
        onclick={() => reader.readFrom(chapter.start)}
        {onkeydown}
      >
        {chapter.title}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;
    padding: 12px calc(var(--gutter) - 10px);
    overflow-y: auto;
    background: var(--raised);
  }

  li {
    display: flex;
  }

  .title {
    flex: 1;
    padding: 6px 10px;
    border-radius: 6px;
    outline-offset: -2px;
    font: 0.97rem/1.45 var(--serif);
    overflow-wrap: anywhere;
    text-align: left;
  }

  .title:hover,
  .title[aria-current] {
    background: var(--tint);
    color: var(--accent);
  }
</style>
