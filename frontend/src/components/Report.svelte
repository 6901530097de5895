<script lang="ts">
  import type { Snippet } from 'svelte';
  import Action from './Action.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    message: string;
    failed?: boolean;
    /** It has more to read than a glance takes in. */
    lasting?: boolean;
    ondismiss: () => void;
    actions?: Snippet;
    children?: Snippet;
  }

  const {
    message,
    failed = false,
    lasting = false,
    ondismiss,
    actions,
    children,
  }: Props = $props();

  // Good news goes by itself; failures and choices stay until they are dismissed.
  $effect(() => {
    if (failed || lasting || actions || !message) return;
    const timer = setTimeout(ondismiss, 6000);
    return () => clearTimeout(timer);
  });
</script>

<div class={['report', { failed }]}>
  <div class="summary">
    <span class="sign"><Icon name={failed ? 'alert' : 'check'} size={18} /></span>
    <p>{message}</p>
    <div class="actions">
      {@render actions?.()}
      <Action icon="close" label="Dismiss" words="never" onclick={ondismiss} />
    </div>
  </div>
  {@render children?.()}
</div>

<style>
  .report {
    margin-top: 8px;
    padding: 6px 8px 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .failed {
    border-color: transparent;
    background: var(--tint);
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
  }

  .sign {
    display: flex;
    color: var(--accent);
  }

  p {
    flex: 1 1 13rem;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-left: auto;
  }
</style>
