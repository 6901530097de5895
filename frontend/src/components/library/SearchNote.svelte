<script lang="ts">
  import { stories } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Notice from '../Notice.svelte';

  const { browser, indexing, models } = getApp();
  const { search } = browser;
  const { found, problem } = $derived(search);
  const unindexed = $derived(indexing.queue.stories + indexing.queue.cancelled);
</script>

<div>
  {#if problem}
    <Notice message={problem.message}>
      {#if search.byMeaning}
        <button class="button" onclick={() => (search.byMeaning = false)}>Search by words</button>
      {/if}
    </Notice>
  {:else if !search.running}
    {#if browser.shown.length === 0}
      <h2>No story matches</h2>
      {#if search.text && !search.byMeaning && models.canClassify}
        <button class="button" onclick={() => (search.byMeaning = true)}>Search by meaning</button>
      {/if}
      <button class="button" onclick={() => browser.showAll()}>Show all stories</button>
    {:else if found && found.total > found.matches.length}
      <p class="soft">
        These are the best of {stories(found.total)} that match. More words or a filter will narrow them.
      </p>
    {/if}
    {#if found && search.byMeaning && unindexed > 0}
      <p class="soft">Until indexed, {stories(unindexed)} can be found by words only.</p>
    {/if}
    {#if found?.notes}<p class="soft">{found.notes.join(' ')}</p>{/if}
    {#if found?.can_pass_place}
      <button class="button" onclick={() => search.passPlaces()}>
        Search the unread parts too
      </button>
    {/if}
  {/if}
</div>

<style>
  div {
    padding-block: 14px;
  }

  div:has(h2),
  p {
    text-align: center;
  }

  h2 {
    margin-block: 28px 14px;
  }

  h2 ~ button {
    margin: 0 2px 14px;
  }

  p + button:last-child {
    display: flex;
    margin: 10px auto 0;
  }
</style>
