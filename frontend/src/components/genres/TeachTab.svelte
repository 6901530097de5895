<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import type { Teaching } from '../../types';
  import Icon from '../Icon.svelte';
  import Accuracy from './Accuracy.svelte';
  import GenreList from './GenreList.svelte';
  import Lessons from './Lessons.svelte';
  import ProposalCard from './ProposalCard.svelte';
  import VersionList from './VersionList.svelte';

  const { teaching }: { teaching: Teaching } = $props();
  const { exports, library, teacher } = getApp();
  const { current, proposed, undo_to, redo_to, versions } = $derived(teaching);
  let heading = $state<HTMLElement>();

  // Stories may have come or gone, and with them the tags that would change.
  onMount(() => void teacher.refresh());

  /** The button that was pressed is about to go, so the focus moves to the outcome. */
  async function decide(change: () => Promise<void>) {
    await change();
    heading?.focus();
  }

  const use = (version: number) => decide(() => teacher.use(version));
</script>

<!-- Each stays in its place when it leads nowhere, so that no other comes under the pointer. -->
{#snippet step(label: string, icon: 'left' | 'right', version?: number)}
  <button
    class="button quiet"
    disabled={teacher.busy || version === undefined}
    onclick={() => version !== undefined && use(version)}
  >
    <Icon name={icon} />
    {label}
  </button>
{/snippet}

{#if proposed}
  <ProposalCard
    {current}
    {proposed}
    base={teaching.proposed_from}
    onapply={() => decide(teacher.apply)}
    ondiscard={() => decide(teacher.discard)}
  />
{/if}
<Lessons />
<section aria-labelledby="classifier-title">
  <div class="heading">
    <h2 id="classifier-title" tabindex="-1" bind:this={heading}>The classifier in use</h2>
    {#if versions.length > 1}
      {@render step('Go back', 'left', undo_to)}
      {@render step('Go forward', 'right', redo_to)}
      <button
        class="button quiet"
        disabled={teacher.busy || !teaching.taught}
        onclick={() => decide(teacher.reset)}
      >
        Reset to built-in
      </button>
    {/if}
    <button
      class="button quiet"
      disabled={library.stories.length === 0}
      onclick={() => exports.tags()}
    >
      <Icon name="export" /> Export a table
    </button>
  </div>
  <p class="soft">{current.summary}</p>
  <Accuracy {current} />
</section>
{#if versions.length > 1}<VersionList {versions} onuse={use} />{/if}
<GenreList genres={current.genres} />

<style>
  section {
    display: flex;
    flex-direction: column;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
    margin-right: -7px;
  }

  h2 {
    margin-right: auto;
    outline: none;
  }
</style>
