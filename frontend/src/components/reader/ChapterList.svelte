<script lang="ts">
  import { onDestroy } from 'svelte';
  import { partAt, type Book } from '../../lib/book';
  import { getApp } from '../../state/app.svelte';
  import PartName from './PartName.svelte';

  const { book, ongone }: { book: Book; ongone: () => void } = $props();
  const { chapters, library, reader } = getApp();
  const limit = $derived(library.find(book.story.id)?.spoiler_limit);
  const current = $derived(partAt(book, reader.top));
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

<div>
  {#if chapters.notes.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="soft small" tabindex="0" aria-label="Notes on the chapters">
      {#each chapters.notes as note, i (i)}<p>{note}</p>{/each}
    </section>
  {/if}
  <ul aria-label="Chapters" bind:this={list}>
    {#each book.parts as part, i (i)}
      <li class={{ soft: limit && part.number > limit }} onfocusin={() => (focused = i)}>
        <button
          class="title"
          aria-current={part === current || undefined}
          tabindex={i === focused ? 0 : -1}
          onclick={() => reader.readFrom(part.start)}
          {onkeydown}
        >
          <PartName heading={part.heading} number={part.isChapter ? part.number : undefined} />
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--raised);
  }

  section {
    flex: none;
    max-height: 35%;
    padding: 10px var(--gutter);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }

  ul {
    padding: 12px calc(var(--gutter) - 10px);
    overflow-y: auto;
  }

  li {
    display: flex;
  }

  .title {
    flex: 1;
    padding: 6px 10px;
    border-radius: 6px;
    outline-offset: -2px;
    text-align: left;
  }

  .title:hover,
  .title[aria-current] {
    background: var(--tint);
    color: var(--accent);
  }
</style>
