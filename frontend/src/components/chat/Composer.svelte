<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Scope } from '../../types';
  import Icon from '../Icon.svelte';
  import ScopeControls from './ScopeControls.svelte';
  import ScopeDialog from './ScopeDialog.svelte';

  const { chat } = getApp();
  let choosing = $state(false);

  function onsubmit(event: Event) {
    event.preventDefault();
    chat.send();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) onsubmit(event);
  }

  const placeholder = $derived.by(() => {
    if (chat.each && !chat.scope.story) return 'Ask one question of each story';
    return chat.conversation.turns.length > 0 ? 'Ask another question' : 'Ask a question';
  });

  // The button that asked a question may be gone, so each asking is an occasion too.
  const occasion = $derived([chat.conversation.asked, chat.calls]);
  function takeFocus(field: HTMLTextAreaElement) {
    if (occasion.length > 0) field.focus();
  }

  function fitText(field: HTMLTextAreaElement) {
    field.style.height = '';
    if (chat.input) field.style.height = `${field.scrollHeight}px`;
  }
</script>

<div class="column">
  <form {onsubmit}>
    <textarea
      rows="1"
      aria-label="Your question"
      {placeholder}
      bind:value={chat.input}
      {onkeydown}
      {@attach takeFocus}
      {@attach fitText}></textarea>
    <div class="controls">
      <ScopeControls onmore={() => (choosing = true)} />
      {#if chat.running}
        <button
          type="button"
          class="button"
          title="Stop (Esc)"
          onclick={() => chat.running?.stop()}
        >
          <Icon name="stop" /> Stop
        </button>
      {:else}
        <button class="button primary" disabled={!chat.input.trim()}>
          <Icon name="send" /> Ask
        </button>
      {/if}
    </div>
  </form>
</div>
{#if choosing}
  <ScopeDialog
    onchoose={(scope: Scope) => chat.scope.choose(scope)}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .column {
    position: relative;
  }

  /* The conversation fades as it passes under the form. */
  .column::before {
    content: '';
    position: absolute;
    inset: auto var(--gutter) 100%;
    height: var(--fade);
    background: linear-gradient(transparent, var(--paper));
    pointer-events: none;
  }

  form {
    padding: 12px 10px 8px 16px;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--raised);
  }

  form:has(textarea:focus) {
    border-color: var(--accent);
  }

  textarea {
    display: block;
    width: 100%;
    max-height: 24vh;
    outline: none;
    font: 1.05rem/1.5 var(--serif);
    resize: none;
  }

  .controls {
    display: flex;
    align-items: end;
    gap: 8px;
    margin-top: 4px;
  }
</style>
