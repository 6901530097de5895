<script lang="ts">
  import { count } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import Icon from './Icon.svelte';
  import Meter from './Meter.svelte';
  import Notice from './Notice.svelte';
  import ReaderNav from './ReaderNav.svelte';
  import ReaderPage from './ReaderPage.svelte';

  const { title }: { title: string } = $props();
  const { reader } = getApp();
  const { book, problem, lost } = $derived(reader);

  const warning = $derived.by(() => {
    if (problem?.code === 'unknown') return 'This story is no longer on your shelf.';
    if (problem) return problem.message;
    return lost && 'This story has changed, and the quoted words are no longer where they were.';
  });

  function returnFocus() {
    const opener = document.activeElement;
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<aside aria-label="Reader" {@attach returnFocus}>
  <header>
    <div>
      <h2 class="one-line">{book?.story.title ?? title}</h2>
      <p class="soft small one-line">
        {book && [book.story.author, count(book.story.words, 'word')].filter(Boolean).join(' · ')}
      </p>
    </div>
    <button
      class="button quiet"
      title="Close (Esc)"
      aria-label="Close the reader"
      onclick={() => reader.close()}
    >
      <Icon name="close" size={18} />
    </button>
  </header>
  {#if warning}<div class="inset"><Notice message={warning} /></div>{/if}
  {#if book}
    <ReaderPage {book} />
    {#if book.pages.length > 1}<ReaderNav {book} />{/if}
  {:else if !problem}
    <div class="inset"><Meter label="Opening the story" /></div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 44%;
    border-left: 1px solid var(--line);
    background: var(--raised);
  }

  header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 14px 12px var(--gutter);
    border-bottom: 1px solid var(--line);
  }

  header div {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: 1.05rem;
    line-height: 1.4;
  }

  p {
    min-height: 1.5em;
  }

  .inset {
    padding: 16px var(--gutter) 0;
  }
</style>
