<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';
  import Notice from '../Notice.svelte';

  // What the other screens must hear of the work that Settings left running.
  const { catalogue, store } = getApp();
</script>

{#each catalogue.downloads as [id, task] (id)}
  {#if task.problem}<Notice message={task.problem.message} ondismiss={() => task.dismiss()} />{/if}
{/each}
{#each catalogue.switches as modelSwitch (modelSwitch)}
  {#if modelSwitch.failure}
    <Notice
      message={modelSwitch.failure.problem.message}
      ondismiss={() => (modelSwitch.failure = undefined)}
    />
  {/if}
{/each}
<div aria-live="polite">
  {#if store.status?.notice}
    <p class="soft small"><Icon name="alert" size={14} /> {store.status.notice}</p>
  {/if}
</div>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
</style>
