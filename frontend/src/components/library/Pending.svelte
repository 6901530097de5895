<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { number } from '../../lib/format';
  import type { IconName } from '../../lib/icons';
  import Icon from '../Icon.svelte';

  interface Props {
    icon: IconName;
    heading: string;
    items: Item[];
    key: (item: Item) => string;
    /** A paragraph, and then the buttons that settle it. */
    row: Snippet<[Item]>;
    /** Buttons that settle every item. */
    all?: Snippet;
  }

  const { icon, heading, items, key, row, all }: Props = $props();
  const id = $props.id();
  /** The rest move up as these are settled. */
  const most = 100;
</script>

<section aria-labelledby={id}>
  <div>
    <Icon name={icon} size={18} />
    <h2 {id}>{heading}</h2>
    {#if items.length > 1}{@render all?.()}{/if}
  </div>
  <ul>
    {#each items.slice(0, most) as item (key(item))}<li>{@render row(item)}</li>{/each}
    {#if items.length > most}
      <li class="soft">And {number(items.length - most)} more.</li>
    {/if}
  </ul>
</section>

<style>
  section {
    padding: 6px 0 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  div,
  li {
    display: flex;
    align-items: center;
    min-height: 30px;
    padding-right: 8px;
  }

  div {
    color: var(--accent);
  }

  h2 {
    flex: 1;
    margin-left: 10px;
    color: var(--ink);
    font: 600 1em/1.5 var(--sans);
  }

  ul {
    max-height: 26vh;
    padding-left: 28px;
    overflow-y: auto;
  }

  li {
    flex-wrap: wrap;
    justify-content: end;
    padding-block: 4px;
    border-top: 1px solid var(--line);
  }

  li > :global(p) {
    flex: 1 1 15rem;
    padding-right: 12px;
    overflow-wrap: anywhere;
  }
</style>
