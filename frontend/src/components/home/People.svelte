<script lang="ts">
  import { tick } from 'svelte';
  import { count } from '../../lib/format';
  import { inQuotes } from '../../lib/quotation';
  import { getApp } from '../../state/app.svelte';
  import type { Person } from '../../types';
  import Folded from '../chat/Folded.svelte';
  import Disclosure from '../Disclosure.svelte';
  import PersonPage from './PersonPage.svelte';
  import Presence from './Presence.svelte';

  const { people }: { people: Person[] } = $props();
  const { home } = getApp();
  const hidden = $derived(people.filter((person) => person.hidden));
  let list = $state<HTMLElement>();

  // Coming back from a page, the keyboard is where it left the list, or else at its top.
  let last: string | undefined;
  $effect(() => {
    const left = last;
    last = home.person?.name;
    if (last || !left) return;
    void tick().then(() => {
      if (document.activeElement !== document.body) return;
      const rows = [...(list?.querySelectorAll<HTMLElement>('[data-name]') ?? [])];
      for (const row of [rows[0], rows.find(({ dataset }) => dataset.name === left)]) row?.focus();
    });
  });
</script>

{#snippet rows(some: Person[], label: string)}
  <ul aria-label={label}>
    {#each some as person (person.mentions[0]?.start)}
      <li>
        <button data-name={person.name} onclick={() => home.show('people', person)}>
          <span class="words">
            <span class="one-line">
              <b>{person.name}</b>
              {#if person.aliases}<span class="soft small">
                  also {person.aliases.join(', ')}
                </span>{/if}
            </span>
            <span class="who soft one-line">{person.who?.text ?? inQuotes(person.first.text)}</span>
          </span>
          {#if person.chapters.length > 1}<Presence mentions={person.chapters} />{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

{#if home.person}
  <PersonPage person={home.person} {people} />
{:else}
  <div bind:this={list}>
    <Folded items={people.filter((person) => !person.hidden)} first={12}>
      {#snippet children(shown: Person[])}{@render rows(shown, 'Characters')}{/snippet}
    </Folded>
    {#if hidden.length > 0}
      <Disclosure summary={count(hidden.length, 'hidden character')}>
        {@render rows(hidden, 'Hidden characters')}
      </Disclosure>
    {/if}
  </div>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    align-items: center;
    gap: 20px;
    width: 100%;
    padding-block: 9px;
    scroll-margin-block: 24px;
    text-align: left;
  }

  button:hover b {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
  }

  b {
    margin-right: 4px;
    font: 600 1rem/1.45 var(--serif);
  }

  .who {
    font: italic 0.88rem/1.5 var(--serif);
  }
</style>
