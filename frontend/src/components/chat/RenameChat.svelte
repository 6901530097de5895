<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import type { SavedChat } from '../../types';
  import Dialog from '../Dialog.svelte';

  const { saved, onclose }: { saved: SavedChat; onclose: () => void } = $props();
  const { savedChats } = getApp();
  let title = $state(untrack(() => saved.title));
</script>

<Dialog
  heading="Rename this chat"
  lead="A search will still find it by its questions and answers."
  action="Save"
  ready={title.trim() !== ''}
  onconfirm={() => savedChats.rename(saved.id, title.trim())}
  {onclose}
>
  <label class="labelled">
    Title
    <input class="field" bind:value={title} onfocus={(event) => event.currentTarget.select()} />
  </label>
</Dialog>
