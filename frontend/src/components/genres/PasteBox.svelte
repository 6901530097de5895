<script lang="ts">
  import { keysOf } from '../../lib/keys';
  import { getApp } from '../../state/app.svelte';

  /** A compact box leaves the room to results, and takes over the file picker. */
  const { compact }: { compact: boolean } = $props();
  const { verdicts } = getApp();
  const typed = $derived(verdicts.input.trim() !== '');

  function onsubmit(event: Event) {
    event.preventDefault();
    verdicts.classifyInput();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) onsubmit(event);
  }
</script>

<form {onsubmit}>
  <textarea
    rows={compact && !typed ? 1 : 4}
    aria-label="Text to classify"
    placeholder={compact
      ? 'Paste a text, or drop more files'
      : 'Or paste a story, a chapter or a blurb'}
    bind:value={verdicts.input}
    {onkeydown}></textarea>
  {#if compact && !typed}
    <button
      type="button"
      class="button"
      title="Choose files ({keysOf('Ctrl+O')})"
      onclick={() => verdicts.chooseFiles()}
    >
      Choose files
    </button>
  {:else}
    <button class={['button', { primary: typed }]} disabled={!typed}>Find genres</button>
  {/if}
</form>

<style>
  form {
    display: flex;
    align-items: end;
    gap: 12px;
    padding: 8px 8px 8px 16px;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--raised);
  }

  form:has(textarea:focus) {
    border-color: var(--accent);
  }

  textarea {
    flex: 1;
    min-width: 0;
    margin-block: 5px;
    outline: none;
    font: 1rem/1.5 var(--serif);
    resize: none;
  }

  textarea[rows='1'] {
    overflow: hidden;
    white-space: nowrap;
  }
</style>
