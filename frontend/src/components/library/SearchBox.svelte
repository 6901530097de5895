<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { keysOf } from '../../lib/keys';
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';
  import Picker from '../Picker.svelte';

  const { browser, indexing, library, spoilers } = getApp();
  const { search } = browser;
  const ways = [
    { value: 'words', text: 'by words' },
    { value: 'meaning', text: 'by meaning' },
  ];

  // A search runs again when its scope, the texts or their limits change, or indexing ends, but not for every new tag.
  const question = $derived(
    search.text &&
      JSON.stringify([
        search.text,
        search.byMeaning,
        browser.filterScope,
        search.changes,
        spoilers.summary,
        library.stories.filter(({ state }) => state === 'reading').map(({ id }) => id),
        search.byMeaning && indexing.waiting,
      ]),
  );
  $effect(() => {
    const scope = question ? untrack(() => browser.filterScope) : undefined;
    return untrack(() => search.start(scope));
  });
  onDestroy(() => (search.calls = 0));

  function takeFocus(field: HTMLInputElement) {
    if (search.calls === 0) return;
    field.focus();
    field.select();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') browser.goTo(0);
    else if (event.key === 'Escape' && search.input) search.input = '';
    else return;
    event.preventDefault();
  }
</script>

<div role="search" aria-label="Library">
  <Icon name="search" />
  <input
    aria-label="Search the library"
    placeholder={search.byMeaning ? 'Describe a scene' : 'Search'}
    title="Search ({keysOf('Ctrl+F')})"
    spellcheck="false"
    bind:value={search.input}
    {onkeydown}
    {@attach takeFocus}
  />
  <Picker
    label="Search by"
    options={ways}
    bind:value={
      () => (search.byMeaning ? 'meaning' : 'words'),
      (way: string) => (search.byMeaning = way === 'meaning')
    }
  />
</div>

<style>
  div {
    display: flex;
    flex: 1 1 18rem;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 0 3px 0 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--soft);
  }

  div:has(input:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  input {
    flex: 1;
    width: 0;
    min-height: 34px;
    outline: none;
    color: var(--ink);
  }
</style>
