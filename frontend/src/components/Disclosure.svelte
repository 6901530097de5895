<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    summary: string;
    open?: boolean;
    children: Snippet;
  }

  const { summary, open = false, children }: Props = $props();
</script>

<details {open}>
  <summary class="soft small"><span><Icon name="right" size={14} /></span>{summary}</summary>
  <div>{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 24px;
    margin-left: -4px;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary:hover {
    color: var(--accent);
  }

  span {
    display: flex;
  }

  [open] > summary span {
    rotate: 90deg;
  }

  div {
    margin-top: 6px;
  }
</style>
