<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Option {
    value: string;
    text: string;
    /** Shown in place of the text once it is chosen. If it is empty, only the icon is. */
    short?: string;
  }

  interface Props {
    label: string;
    value: string;
    options: Option[];
    /** More options, under headings. */
    groups?: { heading: string; options: Option[] }[];
    /** It is in its usual state, and need not catch the eye. */
    quiet?: boolean;
    tabindex?: number;
    /** An icon, to stand before the choice. */
    children?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    options,
    groups = [],
    quiet = false,
    tabindex,
    children,
  }: Props = $props();
  const all = $derived([...options, ...groups.flatMap((group) => group.options)]);
  const chosen = $derived(all.find((option) => option.value === value));
</script>

{#snippet list(options: Option[])}
  {#each options as option (option.value)}
    <option value={option.value}>{option.text}</option>
  {/each}
{/snippet}

<!-- A select is as wide as its longest option, so it lies unseen over the chosen one. -->
<span class={['picker', { quiet }]}>
  {#if children}<span class="sign">{@render children()}</span>{/if}
  {#if chosen?.short !== ''}
    <span class="one-line" aria-hidden="true">{chosen?.short ?? chosen?.text}</span>
    <Icon name="down" />
  {/if}
  <select aria-label={label} {tabindex} bind:value>
    {@render list(options)}
    {#each groups.filter((group) => group.options.length > 0) as group (group.heading)}
      <optgroup label={group.heading}>{@render list(group.options)}</optgroup>
    {/each}
  </select>
</span>

<style>
  .picker {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 2px;
    min-width: 0;
    min-height: 28px;
    padding: 0 4px 0 8px;
    border-radius: 6px;
    color: var(--accent);
  }

  .sign {
    display: flex;
    margin-right: 4px;
  }

  .quiet {
    color: var(--soft);
  }

  .picker:hover {
    color: var(--accent);
    background: var(--tint);
  }

  .picker:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    appearance: none;
    opacity: 0;
  }
</style>
