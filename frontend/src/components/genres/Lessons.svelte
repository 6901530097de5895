<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';
  import NewGenreDialog from './NewGenreDialog.svelte';

  const { teacher } = getApp();
  let adding = $state(false);

  interface Way {
    icon: ComponentProps<typeof Icon>['name'];
    name: string;
    note: string;
    onclick: () => unknown;
    disabled?: boolean;
  }
</script>

{#snippet way({ icon, name, note, ...button }: Way)}
  <button aria-label={name} aria-describedby="way-{icon}" {...button}>
    <span class="name"><Icon name={icon} size={18} /> {name}</span>
    <span class="soft small" id="way-{icon}">{note}</span>
  </button>
{/snippet}

<div role="group" aria-label="Ways to teach">
  {@render way({
    icon: 'plus',
    name: 'Add a genre',
    note: 'From a one-line description and a few of your stories.',
    onclick: () => (adding = true),
  })}
  {@render way({
    icon: 'file',
    name: 'Train from a file',
    note: 'CSV or JSONL, with a genre and a text for each example.',
    onclick: () => teacher.chooseTrainingFile(),
  })}
  {@render way({
    icon: 'tune',
    name: 'Tune fully',
    note: 'Studies all that you have taught, for some minutes.',
    onclick: () => teacher.tune(),
    disabled: teacher.tuning,
  })}
</div>

{#if adding}<NewGenreDialog onclose={() => (adding = false)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 10px;
  }

  button {
    display: grid;
    align-content: start;
    gap: 4px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    text-align: left;
  }

  button:enabled:hover {
    border-color: var(--accent);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--accent);
    font: 500 1rem/1.4 var(--serif);
  }
</style>
