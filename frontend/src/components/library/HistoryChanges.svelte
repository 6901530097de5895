<script lang="ts">
  import { count, number } from '../../lib/format';
  import type { Against, History } from '../../state/history.svelte';
  import Notice from '../Notice.svelte';
  import Picker from '../Picker.svelte';
  import MarkedChanges from './MarkedChanges.svelte';

  const { history, limited }: { history: History; limited: boolean } = $props();
  const { chosen, redline, problem } = $derived(history);
  let unveiled = $state(false);
  const options = [
    { value: 'previous', text: 'What it changed' },
    { value: 'current', text: 'What has changed since' },
  ] satisfies { value: Against; text: string }[];
</script>

<section aria-label="Changes">
  <header>
    <p class="soft" aria-live="polite">
      {#if redline}
        {count(redline.added, 'word')} added, {number(redline.removed)} removed
      {:else if !problem}Comparing…{/if}
    </p>
    {#if chosen && !chosen.current}
      <Picker
        label="Show"
        {options}
        quiet
        bind:value={
          () => history.against, (against: Against) => history.choose(chosen.version, against)
        }
      />
    {/if}
  </header>
  {#if problem}
    <Notice message={problem.message} />
  {:else if limited && !unveiled}
    <Notice message="This story has a spoiler limit, and its changes may lie past it.">
      <button type="button" class="button" onclick={() => (unveiled = true)}>Show them</button>
    </Notice>
  {:else if redline}
    {#key redline}<MarkedChanges changes={redline.changes} />{/key}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 34px;
  }
</style>
