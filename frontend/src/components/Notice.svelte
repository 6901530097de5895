<script lang="ts">
  import type { Snippet } from 'svelte';
  import Action from './Action.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    message: string;
    ondismiss?: () => void;
    /** The buttons that fit the message. */
    children?: Snippet;
  }

  const { message, ondismiss, children }: Props = $props();
</script>

<div class="notice">
  <span class="sign"><Icon name="alert" size={18} /></span>
  <div class="body">
    <p role="alert">{message}</p>
    {#if children}<div class="actions">{@render children()}</div>{/if}
  </div>
  {#if ondismiss}<Action icon="close" label="Dismiss" words="never" onclick={ondismiss} />{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: start;
    gap: 10px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--tint);
  }

  .sign {
    display: flex;
    padding-top: 7px;
    color: var(--accent);
  }

  .body {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    min-width: 0;
  }

  p {
    flex: 1 1 16rem;
    padding-block: 6px;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
</style>
