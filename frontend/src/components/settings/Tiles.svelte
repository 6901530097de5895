<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    options: { value: string; text: string; notes: string[] }[];
    columns: number;
    onchange: (value: string) => unknown;
  }

  const { label, value, options, columns, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} style:--columns={columns}>
  {#each options as option, i (option.value)}
    <label>
      <input
        type="radio"
        {name}
        aria-label={option.text}
        aria-describedby="{name}-{i}"
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      <span class="name">{option.text}</span>
      <span id="{name}-{i}" class="notes soft small">
        {#each option.notes as note (note)}<span>{note}</span>{/each}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 8px;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 3px 8px;
    padding: 9px 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:hover {
    border-color: var(--edge);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--raised);
  }

  .name {
    font-weight: 600;
  }

  .notes {
    display: grid;
    grid-column: 1 / -1;
    line-height: 1.4;
  }

  @container (width < 620px) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
