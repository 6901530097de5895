<script lang="ts">
  /** `value` runs from 0 to 1. Without one, the bar only shows that work goes on, or is an empty track. */
  const { label, value, paused }: { label: string; value?: number; paused?: boolean } = $props();
  const percent = $derived(value === undefined ? undefined : Math.round(value * 100));
</script>

<div
  class="meter"
  role="progressbar"
  aria-hidden={paused && percent === undefined}
  aria-label={label}
  aria-valuenow={percent}
>
  <div
    class={{ paused, uncounted: percent === undefined }}
    style:width="{percent ?? (paused ? 0 : 25)}%"
  ></div>
</div>

<style>
  .meter {
    flex: none;
    width: var(--width, 72px);
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  .meter div {
    height: 100%;
    background: var(--accent);
  }

  .meter .paused {
    background: var(--soft);
    animation: none;
  }

  /* Steps, because smooth motion would take CPU from the model. */
  @media (prefers-reduced-motion: no-preference) {
    .uncounted {
      animation: travel 1.6s steps(4) infinite;
    }
  }

  @keyframes travel {
    to {
      transform: translateX(400%);
    }
  }
</style>
