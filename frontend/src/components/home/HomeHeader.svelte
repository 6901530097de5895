<script lang="ts">
  import { untrack } from 'svelte';
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';
  import GenreTag from '../library/GenreTag.svelte';
  import StatePicker from '../library/StatePicker.svelte';
  import Prose from '../Prose.svelte';

  const { story }: { story: Story } = $props();
  const { browser, home, reader } = getApp();
  const pitch = $derived(home.guide?.pitch ?? []);
  const facts = $derived([story.author, count(story.words, 'word'), ...story.labels]);
  const action = $derived.by(() => {
    if (story.state === 'finished') return 'Open the text';
    return story.state === 'reading' || story.position ? 'Continue reading' : 'Start reading';
  });

  /** Enter on a row of the Library and Enter again then lead to the text. */
  function takeFocus(button: HTMLElement) {
    if (untrack(() => home.part) !== 'people') button.focus({ preventScroll: true });
  }
</script>

<header>
  <div>
    <h1>{story.title}</h1>
    <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  {#if pitch.length > 0}
    <section aria-label="Pitch">
      <Prose parts={[{ sentences: pitch }]} --prose-size="1.1rem" />
    </section>
  {/if}
  <div class="actions">
    <button class="button primary" onclick={() => reader.open(story)} {@attach takeFocus}>
      <Icon name="book" />
      {action}
    </button>
    <GenreTag {story} tabindex={0} onclick={() => browser.edit('tag', [story])} />
    <span class="small"><StatePicker stories={[story]} inRow spelt /></span>
  </div>
  {#if story.note}
    <p class="note"><span class="soft small">Your note</span>{story.note}</p>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding-block: clamp(0px, 8vh - 48px, 28px) 4px;
    overflow-wrap: anywhere;
  }

  h1 {
    margin-bottom: 4px;
    font-size: 2rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    row-gap: 8px;
  }

  .primary {
    margin-right: 4px;
  }

  .note {
    display: grid;
    padding-left: 12px;
    border-left: 2px solid var(--edge);
    white-space: pre-wrap;
  }

  @container (width < 560px) {
    h1 {
      font-size: 1.5rem;
    }
  }
</style>
