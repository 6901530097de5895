<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import Dialog from './Dialog.svelte';
  import PathField from './PathField.svelte';
  import TaskStatus from './TaskStatus.svelte';

  const { catalogue } = getApp();
  let asking = $state(false);
  let path = $state('');
</script>

<div>
  <TaskStatus task={catalogue.adding} doing="Copying the models" />
  {#if !catalogue.adding.running}
    <button class="button quiet small" onclick={() => (asking = true)}>
      No network? Use a copied model folder…
    </button>
  {/if}
</div>

{#if asking}
  <Dialog
    heading="Use a copied model folder"
    lead="Bring the model folder from a computer where Storyshelf is set up; its Settings say where that is. The models are checked and copied here."
    action="Copy the models"
    ready={path.trim() !== ''}
    onconfirm={() => catalogue.add({ path: path.trim() })}
    onclose={() => (asking = false)}
    --dialog-width="31rem"
  >
    <PathField label="The copied folder" kinds={['folder']} bind:value={path} />
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    margin-block: 8px -8px;
  }

  button {
    justify-self: start;
    margin-left: -8px;
  }
</style>
