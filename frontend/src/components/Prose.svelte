<script lang="ts">
  import { paragraphsOf } from '../lib/guide';
  import { inQuotes } from '../lib/quotation';
  import { getApp } from '../state/app.svelte';
  import type { Claim } from '../types';
  import { isShown, stayInView } from './chat/showing';

  interface Props {
    parts: { heading?: string; sentences: Claim[] }[];
    /** Of the headings. */
    level?: number;
  }

  /** A guide's sentences, each of which opens its passage. They are one stop for Tab, and the arrows go between them. */
  const { parts, level = 3 }: Props = $props();
  const { reader } = getApp();
  const all = $derived(parts.flatMap(({ sentences }) => sentences));
  let prose = $state<HTMLElement>();
  let cursor = $state(0);
  const current = $derived(all[Math.min(cursor, all.length - 1)]);

  function open(event: Event, { support }: Claim) {
    if (support) void stayInView(event, reader.openPassage(support));
  }

  function onkeydown(event: KeyboardEvent, claim: Claim) {
    if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = all.indexOf(claim);
    const places: Record<string, number | undefined> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: all.length - 1,
    };
    const to = places[event.key];
    if (event.key === 'Enter') open(event, claim);
    else if (to !== undefined) prose?.querySelectorAll('span')[to]?.focus();
    else return;
    event.preventDefault();
  }
</script>

<div class="prose" bind:this={prose}>
  {#each parts as { heading, sentences }, i (i)}
    {#if heading}<svelte:element this={`h${level}`} class="heading">{heading}</svelte:element>{/if}
    {#each paragraphsOf(sentences) as paragraph, j (j)}
      <p>
        <!-- A button cannot break across lines, and a drag on a real link selects no words. -->
        {#each paragraph as claim, k (k)}
          <span
            role="link"
            tabindex={claim === current ? 0 : -1}
            class={{ quoted: claim.quoted }}
            title={claim.quoted ? 'The story’s own words' : inQuotes(claim.support?.text ?? '')}
            aria-current={claim.support && isShown(claim.support, reader)}
            onfocus={() => (cursor = all.indexOf(claim))}
            onclick={(event) => getSelection()?.isCollapsed !== false && open(event, claim)}
            onkeydown={(event) => onkeydown(event, claim)}
          >
            {claim.text.trimEnd()}
          </span>{claim === paragraph.at(-1) ? '' : ' '}
        {/each}
      </p>
    {/each}
  {/each}
</div>

<style>
  .prose {
    font: var(--prose-size, 1.03rem) / 1.7 var(--serif);
    overflow-wrap: anywhere;
  }

  p + p {
    margin-top: 0.9em;
  }

  .heading {
    margin-bottom: 0.3em;
    font-size: 1em;
  }

  p + .heading {
    margin-top: 1.5em;
  }

  span {
    border-radius: 3px;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
    cursor: pointer;
    outline-offset: 0;
    scroll-margin-block: 28px;
  }

  span:hover,
  span[aria-current='true'] {
    background: var(--tint);
  }

  .quoted {
    font-style: italic;
  }
</style>
