<script lang="ts">
  import { capitalise, count } from '../../lib/format';
  import { matches } from '../../lib/listing';
  import { getApp } from '../../state/app.svelte';
  import type { Classifier } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Icon from '../Icon.svelte';

  const { genres }: { genres: Classifier['genres'] } = $props();
  const { teacher } = getApp();
  let search = $state('');
  let confirming = $state<string>();
  const long = $derived(genres.length > 20);
  const shown = $derived(genres.filter(({ name }) => !long || matches(name, search)));

  const examples = ({ yours, built_in }: Classifier['genres'][number]) =>
    [yours && `${yours} yours`, built_in && `${built_in} built in`].filter(Boolean).join(' · ');

  /** By itself a removal is undone by Discard, which would now take other lessons with it. */
  function remove(name: string) {
    if (teacher.teaching?.proposed || teacher.running) confirming = name;
    else teacher.removeGenre(name);
  }
</script>

<section aria-labelledby="genres-title">
  <div class="heading">
    <h2 id="genres-title">{count(genres.length, 'genre')}</h2>
    <p class="soft small">and the examples behind each</p>
    {#if long}
      <input
        class="field"
        aria-label="Find a genre"
        placeholder="Find a genre"
        bind:value={search}
      />
    {/if}
  </div>
  <ul aria-label="Known genres">
    {#each shown as genre (genre.name)}
      {const leaving = $derived(teacher.isRemoving(genre.name))}
      <li>
        <span class={['name one-line', { leaving }]} title={genre.name}>
          {capitalise(genre.name)}
        </span>
        <span class="examples soft small">{leaving ? 'to be removed' : examples(genre)}</span>
        <button
          class="button quiet"
          title="Remove"
          aria-label="Remove the genre {genre.name}"
          disabled={leaving}
          onclick={() => remove(genre.name)}
        >
          <Icon name="remove" />
        </button>
      </li>
    {:else}
      <li class="soft">Nothing matches.</li>
    {/each}
  </ul>
</section>

{#if confirming}
  <Dialog
    heading="Remove “{confirming}” as well?"
    lead="That joins the lessons in the proposal, which can only be applied or discarded together."
    action="Remove"
    refusal="Keep it"
    onconfirm={() => confirming && teacher.removeGenre(confirming)}
    onclose={() => (confirming = undefined)}
  />
{/if}

<style>
  section {
    margin-top: 8px;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 4px 10px;
    margin-bottom: 8px;
  }

  input {
    width: 13rem;
    margin-left: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    column-gap: 32px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    border-top: 1px solid var(--line);
  }

  .name {
    flex: 1;
    font: 0.95rem/1.5 var(--serif);
  }

  .leaving {
    color: var(--soft);
    text-decoration: line-through;
  }

  .examples {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
