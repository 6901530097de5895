<script lang="ts">
  import { count } from '../lib/format';
  import { excess } from '../lib/typed';

  interface Props {
    label: string;
    value: string;
    longest: number;
    placeholder?: string;
  }

  let { label, value = $bindable(), longest, placeholder }: Props = $props();
  const id = $props.id();
  const over = $derived(excess(value, longest));
</script>

<!-- Not maxlength, which would cut what is pasted without a word. -->
<div>
  <label class="labelled">
    {label}
    <input
      class="field"
      {placeholder}
      aria-invalid={over > 0}
      aria-describedby={id}
      bind:value
      onfocus={(event) => over === 0 && event.currentTarget.select()}
    />
  </label>
  <p {id} class="small" aria-live="polite">
    {#if over > 0}That is {count(over, 'character')} too long; the most is {longest}.{/if}
  </p>
</div>

<style>
  p {
    color: var(--accent);
  }
</style>
