<script lang="ts">
  import Icon from './Icon.svelte';

  interface Option {
    value: string;
    text: string;
  }

  interface Props {
    label: string;
    value: string;
    options: Option[];
    /** More options, under headings. */
    groups?: { heading: string; options: Option[] }[];
  }

  let { label, value = $bindable(), options, groups = [] }: Props = $props();
  const all = $derived([...options, ...groups.flatMap((group) => group.options)]);
  const chosen = $derived(all.find((option) => option.value === value));
</script>

{#snippet list(options: Option[])}
  {#each options as option (option.value)}
    <option value={option.value}>{option.text}</option>
  {/each}
{/snippet}

<!-- A select is as wide as its longest option, so it lies unseen over the chosen one. -->
<span class="picker">
  <span class="one-line" aria-hidden="true">{chosen?.text}</span>
  <Icon name="down" />
  <select aria-label={label} bind:value>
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

  .picker:hover {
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
