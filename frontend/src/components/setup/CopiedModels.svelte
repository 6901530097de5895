<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';
  import PathField from '../PathField.svelte';

  const { catalogue } = getApp();
  let asking = $state(false);
  let path = $state('');
</script>

<button
  class="button quiet small"
  disabled={catalogue.adding.running}
  onclick={() => (asking = true)}
>
  Use a copied folder…
</button>

{#if asking}
  <Dialog
    heading="Use a copied model folder"
    lead="This needs no network. Bring the model folder from a computer where Storyshelf is set up; its Settings say where that is. The models are checked and copied here."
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
  .button.quiet {
    margin-inline: auto -8px;
    color: var(--accent);
  }
</style>
