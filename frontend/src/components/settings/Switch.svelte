<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    options: { value: string; text: string; disabled?: boolean }[];
    onchange: (value: string) => unknown;
  }

  const { label, value, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        disabled={option.disabled}
        onchange={() => onchange(option.value)}
      />
      {option.text}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    width: fit-content;
    padding: 3px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 4.2rem;
    min-height: 28px;
    padding-inline: 10px;
    border-radius: var(--radius);
    color: var(--soft);
    white-space: nowrap;
  }

  label:hover {
    color: var(--ink);
  }

  label:has(:checked) {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--accent);
  }

  label:has(:disabled) {
    opacity: 0.45;
    pointer-events: none;
  }

  /* It covers its label, and so lends it the focus ring. */
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
  }
</style>
