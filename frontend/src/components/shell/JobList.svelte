<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { worthShowing } from '../../lib/jobs';
  import { getApp } from '../../state/app.svelte';
  import { linesOf } from '../../state/lines';
  import JobLine from './JobLine.svelte';
  import Lasting from './Lasting.svelte';

  const app = getApp();
  const lines = $derived(linesOf(app));
  /** The keys of the lines that have lasted, in the order that they came. */
  const lasting = new SvelteSet<string>();
  // The bar grows upward, so with the newest on top no button moves when work begins.
  const shown = $derived.by(() => {
    const order = [...lasting];
    return worthShowing(lines, ({ key }) => lasting.has(key)).sort(
      (a, b) => order.indexOf(b.key) - order.indexOf(a.key),
    );
  });
</script>

{#each lines as { key } (key)}<Lasting {key} among={lasting} />{/each}
<ul class="soft small" aria-label="Background work">
  {#each shown as line (line.key)}<JobLine {line} />{/each}
</ul>

<style>
  /* It keeps one line's height when empty, so that work starting moves nothing. */
  ul {
    --row: 30px;
    min-height: var(--row);
    max-height: calc(4.5 * var(--row));
    margin-right: -7px;
    overflow-y: auto;
  }
</style>
