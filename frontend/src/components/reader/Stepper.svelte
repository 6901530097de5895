<script lang="ts">
  import Action from '../Action.svelte';

  interface Props {
    /** What is stepped through. */
    noun: string;
    tally: string;
    ready: boolean;
    onstep: (by: 1 | -1) => void;
  }

  const { noun, tally, ready, onstep }: Props = $props();
</script>

<span class="soft small" aria-live="polite">{tally}</span>
<Action
  icon="up"
  label="Previous {noun}"
  keys="Shift+Enter"
  words="never"
  disabled={!ready}
  onclick={() => onstep(-1)}
/>
<Action
  icon="down"
  label="Next {noun}"
  keys="Enter"
  words="never"
  disabled={!ready}
  onclick={() => onstep(1)}
/>

<style>
  span {
    padding-inline: 10px 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
