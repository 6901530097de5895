<script lang="ts">
  /** Front and back matter have no number. */
  const { heading, number }: { heading: string; number?: number } = $props();
</script>

<span class="part">
  <span class="number soft small" aria-hidden="true">{number}</span>
  <span class={{ matter: !number }}>{heading}</span>
</span>

<style>
  .part {
    display: flex;
    align-items: baseline;
    gap: 12px;
    font: 0.97rem/1.45 var(--serif);
    overflow-wrap: anywhere;
  }

  .number {
    flex: none;
    min-width: 3ch;
    font-family: var(--sans);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .matter {
    font-style: italic;
  }
</style>
