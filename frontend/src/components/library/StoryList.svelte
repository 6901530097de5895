<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import ListKeys from './ListKeys.svelte';
  import StoryRow from './StoryRow.svelte';

  interface Props {
    scroller: HTMLElement;
    /** In pixels: what scrolls away above the list, and what stays over its top. */
    above: number;
    covered: number;
  }

  const { scroller, above, covered }: Props = $props();
  const { browser } = getApp();
  const { shown, cursorIndex } = $derived(browser);
  let list = $state<HTMLElement>();
  let rows = $state<VirtualizerHandle>();
  /** The row with the focus stays drawn until the next one has taken it. */
  let focused = $state(0);

  // Another list starts at its top, and the same one where it was left.
  $effect(() => {
    const { order, filter, search } = browser;
    const listing = JSON.stringify([order, filter, search.text, search.byMeaning]);
    untrack(() => {
      if (listing === browser.scrolled.listing) return;
      browser.scrolled = { listing, offset: Math.min(scroller.scrollTop, above) };
      browser.cursor = undefined;
      scroller.scrollTop = browser.scrolled.offset;
    });
  });
  $effect(() => {
    if (rows && browser.scrolled.offset > 0) untrack(() => rows?.scrollTo(browser.scrolled.offset));
  });

  // A row cannot take the focus until it has been drawn and measured, which takes a frame or two.
  $effect(() => {
    if (!browser.focusWanted) return;
    let frame = 0;
    const reach = () => {
      const row = list?.querySelector(`[aria-posinset="${browser.cursorIndex + 1}"]`);
      const control = row?.querySelector<HTMLElement>('.name');
      control?.focus({ preventScroll: true });
      if (row && document.activeElement !== control) {
        frame = requestAnimationFrame(reach);
        return;
      }
      row?.scrollIntoView({ block: 'nearest' });
      browser.focusWanted = false;
    };
    untrack(reach);
    return () => cancelAnimationFrame(frame);
  });
</script>

<div role="list" aria-label="Stories" bind:this={list}>
  <Virtualizer
    bind:this={rows}
    data={shown}
    getKey={({ id }: Story) => id}
    itemSize={63}
    bufferSize={400}
    scrollRef={scroller}
    startMargin={above + covered}
    keepMounted={[cursorIndex, focused]}
    onscroll={(offset: number) => (browser.scrolled.offset = offset)}
  >
    {#snippet children(story: Story, index: number)}
      <StoryRow {story} {index} onfocus={() => (focused = index)} />
    {/snippet}
  </Virtualizer>
</div>
<ListKeys {list} />
