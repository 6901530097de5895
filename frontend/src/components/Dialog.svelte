<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    heading: string;
    lead: string;
    /** The label of the button that goes ahead, which Enter also presses. A wait has none. */
    action?: string;
    ready?: boolean;
    refusal?: string;
    onconfirm?: () => unknown;
    onclose: () => void;
    children?: Snippet;
    /** Another way out, shown apart from the two buttons. */
    aside?: Snippet<[close: () => void]>;
  }

  const {
    heading,
    lead,
    action,
    ready = true,
    refusal = 'Cancel',
    onconfirm,
    onclose,
    children,
    aside,
  }: Props = $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();
  const close = () => dialog?.close();
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <form method="dialog" onsubmit={onconfirm}>
    <div>
      <h2 {id}>{heading}</h2>
      <p class="soft">{lead}</p>
    </div>
    {@render children?.()}
    <div class="buttons">
      <span>{@render aside?.(close)}</span>
      <button type="button" class="button" onclick={close}>{refusal}</button>
      {#if action}<button class="button primary" disabled={!ready}>{action}</button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: var(--dialog-width, 26rem);
    margin: auto;
    padding: 22px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: rgb(20 15 10 / 40%);
  }

  form {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }

  h2 {
    margin-bottom: 6px;
  }

  .buttons {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-top: 6px;
  }

  span {
    margin: 0 auto 0 -7px;
  }
</style>
