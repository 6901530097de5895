<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import type { Teaching } from '../../types';
  import Icon from '../Icon.svelte';
  import Accuracy from './Accuracy.svelte';
  import GenreList from './GenreList.svelte';
  import Lessons from './Lessons.svelte';
  import ProposalCard from './ProposalCard.svelte';

  const { teaching }: { teaching: Teaching } = $props();
  const { exports, library, teacher } = getApp();
  const { current, proposed } = $derived(teaching);
  let heading = $state<HTMLElement>();

  // Stories may have come or gone, and with them the tags that would change.
  onMount(() => void teacher.refresh());

  /** The button that was pressed is about to go, so the focus moves to the outcome. */
  async function decide(change: () => Promise<void>) {
    await change();
    heading?.focus();
  }
</script>

{#if proposed}
  <ProposalCard
    {current}
    {proposed}
    changes={teaching.changes}
    onapply={() => decide(teacher.apply)}
    ondiscard={() => decide(teacher.discard)}
  />
{/if}
<Lessons />
<section aria-labelledby="classifier-title">
  <div class="heading">
    <h2 id="classifier-title" tabindex="-1" bind:this={heading}>The classifier in use</h2>
    {#if teaching.can_undo}
      <button class="button quiet" disabled={teacher.busy} onclick={() => decide(teacher.undo)}>
        <Icon name="undo" /> Go back
      </button>
    {/if}
    {#if teaching.taught}
      <button class="button quiet" disabled={teacher.busy} onclick={() => decide(teacher.reset)}>
        Reset to built-in
      </button>
    {/if}
    <button
      class="button quiet"
      disabled={library.stories.length === 0}
      onclick={() => exports.tags()}
    >
      <Icon name="export" /> Export tags
    </button>
  </div>
  <p class="soft">{current.summary}</p>
  <Accuracy {current} />
</section>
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
