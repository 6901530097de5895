<script lang="ts">
  import { describeCorrection } from '../../lib/people';
  import { getApp } from '../../state/app.svelte';
  import type { CastCorrection, Person } from '../../types';
  import Action from '../Action.svelte';
  import CorrectionDialog from './CorrectionDialog.svelte';

  interface Props {
    person: Person;
    people: Person[];
    /** The button that had the focus has gone. */
    ongone: () => void;
  }

  const { person, people, ongone }: Props = $props();
  const { home } = getApp();
  const { name, aliases = [], hidden, corrections = [] } = $derived(person);
  const others = $derived(people.filter((other) => other !== person).map(({ name }) => name));
  let asking = $state<'rename' | 'merge' | 'split'>();

  async function correct(correction: CastCorrection) {
    await home.correct(correction);
    if (document.activeElement === document.body) ongone();
  }
</script>

<footer class="small">
  <div role="group" aria-label="Correct this character">
    <Action icon="rename" label="Rename" words="always" onclick={() => (asking = 'rename')} />
    {#if others.length > 0}
      <Action icon="similar" label="Merge" words="always" onclick={() => (asking = 'merge')} />
    {/if}
    {#if aliases.length > 0}
      <Action icon="split" label="Split" words="always" onclick={() => (asking = 'split')} />
    {/if}
    <Action
      icon={hidden ? 'watch' : 'unseen'}
      label={hidden ? 'Show again' : 'Hide'}
      words="always"
      onclick={() => correct({ change: hidden ? 'show' : 'hide', name })}
    />
  </div>
  {#if corrections.length > 0}
    <ul aria-label="Your corrections">
      {#each corrections as correction, i (i)}
        {const said = $derived(describeCorrection(correction))}
        <li>
          <span class="soft">{said}</span>
          <button
            class="button quiet"
            aria-label="Undo: {said}"
            onclick={() => correct({ ...correction, undo: true })}
          >
            Undo
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</footer>
{#if asking}
  <CorrectionDialog
    change={asking}
    {name}
    choices={asking === 'merge' ? others : aliases}
    oncorrect={correct}
    onclose={() => (asking = undefined)}
  />
{/if}

<style>
  footer {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    margin-left: -8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  li .button.quiet {
    color: var(--accent);
  }
</style>
