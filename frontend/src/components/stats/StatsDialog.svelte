<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';
  import Meter from '../Meter.svelte';
  import Notice from '../Notice.svelte';
  import StoryStats from './StoryStats.svelte';

  const { title }: { title: string } = $props();
  const { statistics } = getApp();
  const { story, stats, problem } = $derived(statistics);
</script>

<Dialog
  heading="Statistics of “{title}”"
  lead={stats?.notes?.join(' ') ?? 'Dialogue is the share of the words that are spoken.'}
  refusal="Close"
  onclose={() => statistics.close()}
  --dialog-width="44rem"
>
  <div>
    {#if problem}
      <Notice message={problem.message} />
    {:else if !stats}
      <Meter label="Measuring the story" />
    {:else if stats.words > 0}
      <StoryStats {stats} />
    {/if}
  </div>
  {#snippet aside()}
    {#if story && stats?.can_pass_place}
      <button type="button" class="button" onclick={() => statistics.open(story, true)}>
        Measure the whole story
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  /* The margin leaves room for the ring of whatever has the focus. */
  div {
    max-height: calc(100vh - 13rem);
    margin: -4px -10px;
    padding: 4px 10px;
    overflow-y: auto;
  }
</style>
