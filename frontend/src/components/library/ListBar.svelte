<script lang="ts">
  import { number, stories } from '../../lib/format';
  import { keysOf } from '../../lib/keys';
  import type { Order } from '../../lib/listing';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Picker from '../Picker.svelte';
  import StatePicker from './StatePicker.svelte';

  const app = getApp();
  const { browser, exports, guides, library, models } = app;
  const { selection, search } = browser;
  const { shown, scope } = $derived(browser);
  const chosen = $derived(selection.stories.length);
  const only = $derived(chosen === 1 ? selection.stories[0] : undefined);
  const orders = [
    { value: 'title', text: 'by title' },
    { value: 'author', text: 'by author' },
    { value: 'shortest', text: 'shortest first' },
    { value: 'longest', text: 'longest first' },
    { value: 'newest', text: 'newest first' },
    { value: 'oldest', text: 'oldest first' },
  ] satisfies { value: Order; text: string }[];

  async function makeGuides() {
    browser.detailed = true;
    await guides.make(selection.stories.map(({ id }) => id));
  }

  const summary = $derived.by(() => {
    if (chosen > 0) return `${number(chosen)} selected`;
    if (search.running) return 'Searching…';
    const { total = 0, matches = [] } = search.found ?? {};
    if (total > matches.length) return `The best of ${stories(total)}`;
    if (search.text) return stories(shown.length) + (shown.length > 1 ? ', best match first' : '');
    const all = library.stories.length;
    return shown.length < all ? `${number(shown.length)} of ${stories(all)}` : stories(all);
  });
</script>

<div class="bar">
  <input
    type="checkbox"
    aria-label="Select all"
    title="Select all ({keysOf('Ctrl+A')})"
    disabled={shown.length === 0 || search.running}
    checked={chosen > 0 && chosen === shown.length}
    indeterminate={chosen > 0 && chosen < shown.length}
    onchange={() => (chosen < shown.length ? browser.selectAll() : selection.clear())}
  />
  <p class={['one-line', { soft: chosen === 0 }]} aria-live="polite">{summary}</p>
  {#if chosen === 0 && !search.text}
    <Picker label="Sort" options={orders} quiet bind:value={browser.order} />
  {/if}
  <div role="group" aria-label={chosen > 0 ? 'Selected stories' : 'Stories shown'}>
    {#if chosen > 0}
      {#if only}
        <Action icon="rename" label="Rename" keys="F2" onclick={() => browser.edit('rename')} />
        <Action
          icon="history"
          label="History"
          words="never"
          onclick={() => (library.historyOf = only.id)}
        />
        <Action
          icon="chart"
          label="Statistics"
          words="never"
          onclick={() => app.statistics.open(only)}
        />
        <Action
          icon="similar"
          label="Stories like this"
          words="never"
          onclick={() => app.askForSimilar(only)}
        />
      {:else}
        <StatePicker stories={selection.stories} />
      {/if}
      <span class={{ spare: only }}>
        <Action
          icon="contents"
          label={only ? 'Make its guide' : 'Make guides'}
          words={only ? 'never' : 'wide'}
          disabled={!models.ready}
          onclick={makeGuides}
        />
      </span>
      <Action icon="genres" label="Retag" onclick={() => browser.edit('tag')} />
      <Action icon="label" label="Label" onclick={() => browser.edit('label')} />
      <Action icon="remove" label="Remove" keys="Delete" onclick={() => browser.edit('remove')} />
    {:else}
      <Action
        icon="file"
        label="Pitches and notes"
        pressed={browser.detailed}
        onclick={() => (browser.detailed = !browser.detailed)}
      />
    {/if}
    <Action
      icon="export"
      label="Export a table"
      words={only ? 'never' : 'wide'}
      disabled={!scope}
      onclick={() => exports.tags(scope)}
    />
    <Action
      icon="chat"
      label="Ask about these"
      words={chosen > 1 ? 'never' : 'wide'}
      disabled={!scope}
      onclick={() => scope && app.askAbout(scope)}
    />
  </div>
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    height: 42px;
    border-bottom: 1px solid var(--line);
  }

  input {
    margin: 0 13px 0 6px;
  }

  [role='group'] {
    display: flex;
    margin-left: auto;
  }

  span {
    display: flex;
  }

  /* Beside the reader, all of one story's actions must still fit. */
  @container (width < 480px) {
    .spare {
      display: none;
    }

    [role='group'] :global(.button.quiet) {
      padding-inline: 4px;
    }
  }
</style>
