<script lang="ts">
  import type { Line } from '../../state/lines';
  import Dialog from '../Dialog.svelte';
  import Meter from '../Meter.svelte';

  const { line }: { line: Line } = $props();
  const { name, text, outlook, part, paused, toggle, resumeLabel, cancel, warning } =
    $derived(line);
  const object = $derived(name.charAt(0).toLowerCase() + name.slice(1));
  const action = $derived(paused ? 'Resume' : 'Pause');
  let asked = $state.raw<Line['warning']>();
</script>

<li>
  <Meter label={name} value={part} {paused} --width="var(--meter)" />
  <span class="text one-line" title={outlook ? `${text}, ${outlook}` : text}>{text}</span>
  {#if outlook}<span class="outlook">{outlook}</span>{/if}
  <span class="buttons">
    {#if toggle}
      <button
        class="button quiet"
        aria-label={resumeLabel ?? `${action} ${object}`}
        onclick={toggle}
      >
        {resumeLabel ?? action}
      </button>
    {/if}
    {#if cancel}
      <button
        class="button quiet"
        aria-label="Cancel {object}"
        title={line.cancelHint}
        onclick={() => (warning ? (asked = warning) : cancel())}
      >
        Cancel
      </button>
    {/if}
  </span>
  {#if asked}
    <Dialog
      {...asked}
      refusal="Go on"
      onconfirm={() => cancel?.()}
      onclose={() => (asked = undefined)}
    />
  {/if}
</li>

<style>
  li {
    --meter: 72px;
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--row);
    font-variant-numeric: tabular-nums;
  }

  /* It takes up the slack, so that the buttons stay put while the words change. */
  .text {
    flex: 1;
  }

  .outlook,
  .buttons {
    display: flex;
    flex: none;
  }

  button {
    outline-offset: -2px; /* the list scrolls, and would clip the ring */
  }

  /* Pause is as wide as Resume, so that the lines keep their columns. */
  button:not(:last-child) {
    min-width: 5.3em;
  }

  /* Beside the reader, the words need the room. */
  @container (width < 560px) {
    li {
      --meter: 32px;
    }

    .outlook {
      display: none;
    }
  }
</style>
