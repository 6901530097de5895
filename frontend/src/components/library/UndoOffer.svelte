<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Report from '../Report.svelte';

  const { chat, library } = getApp();
  const forget = () => (library.undoable = undefined);
  onDestroy(forget);

  // Saved citations of a draft go back to it.
  async function undo() {
    if ((await library.undo()) && chat.conversation.id) await chat.open(chat.conversation.id);
  }
</script>

<!-- Below the list, so that its coming moves nothing under the pointer. -->
<div class="column" aria-live="polite">
  {#if library.undoable}
    <Report message={library.undoable.message} ondismiss={forget}>
      {#snippet actions()}<Action
          icon="undo"
          label="Undo"
          words="always"
          onclick={undo}
        />{/snippet}
    </Report>
  {/if}
</div>
