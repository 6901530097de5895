<script lang="ts">
  import { onDestroy } from 'svelte';
  import { partAt, type Book } from '../../lib/book';
  import type { Part } from '../../lib/chapters';
  import type { Range } from '../../lib/offsets';
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';
  import TitleDialog from '../TitleDialog.svelte';
  import { chosenParagraph } from './geometry';
  import StartChapterDialog from './StartChapterDialog.svelte';

  const { book, page, ongone }: { book: Book; page?: HTMLElement; ongone: () => void } = $props();
  const { chapters, reader } = getApp();
  const part = $derived(partAt(book, reader.top));
  let starting = $state.raw<Range>();
  let joining = $state.raw<Part>();
  let renaming = $state.raw<Part>();
  let first = $state<HTMLElement>();
  onDestroy(() => ongone());

  $effect(() => first?.focus());

  function start() {
    reader.contentsShown = false;
    starting = page && chosenParagraph(page);
  }

  /** The focus cannot stay on Join, which may be left with nothing to join. */
  async function join({ number }: Part) {
    await chapters.join(book.story, number);
    first?.focus();
  }

  function outcomeOfJoining({ number, heading }: Part) {
    const before = book.parts.find((one) => one.isChapter && one.number === number - 1);
    return before
      ? `“${heading}” becomes part of “${before.heading}”.`
      : `“${heading}” becomes front matter, and is no longer counted as a chapter.`;
  }
</script>

<div role="group" aria-label="Corrections to the chapters" class="small">
  <!-- Pressing it would otherwise clear the selection that it is to start at. -->
  <button
    class="button quiet"
    title="At the selected words, or else the paragraph at the top of the page"
    bind:this={first}
    onmousedown={(event) => event.preventDefault()}
    onclick={start}
  >
    Start a chapter here
  </button>
  <button
    class="button quiet"
    disabled={!part?.isChapter || book.story.chapters.length === 1}
    onclick={() => (joining = part)}
  >
    Join with the one before
  </button>
  <button class="button quiet" disabled={!part?.isChapter} onclick={() => (renaming = part)}>
    Rename
  </button>
</div>

{#if starting}
  <StartChapterDialog
    story={book.story}
    paragraph={starting}
    onclose={() => (starting = undefined)}
  />
{:else if joining}
  <Dialog
    heading="Join with the one before?"
    lead="{outcomeOfJoining(joining)} All of its text is kept."
    action="Join"
    onconfirm={() => joining && join(joining)}
    onclose={() => (joining = undefined)}
  />
{:else if renaming}
  <TitleDialog
    heading="Rename “{renaming.heading}”"
    lead="Only the list of chapters changes, and never the text or the file."
    present={renaming.title}
    onrename={(title: string) => renaming && chapters.rename(book.story, renaming.number, title)}
    onclose={() => (renaming = undefined)}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 4px 4px 4px calc(var(--gutter) - 8px);
    border-top: 1px solid var(--line);
  }

  .button.quiet:enabled {
    color: var(--accent);
  }
</style>
