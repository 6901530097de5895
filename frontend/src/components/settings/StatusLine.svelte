<script lang="ts">
  import Icon from '../Icon.svelte';
  import Meter from '../Meter.svelte';

  interface Props {
    text: string;
    well: boolean;
    busy?: boolean;
  }

  const { text, well, busy = false }: Props = $props();
</script>

<div class="soft" role="status">
  {#if busy}
    <Meter label={text} />
  {:else if well}
    <Icon name="check" />
  {/if}
  {text}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
</style>
