<script lang="ts">
  import { describeCoverage, isUnderWay } from '../../lib/guide';
  import { getApp } from '../../state/app.svelte';
  import type { Part } from '../../state/home.svelte';
  import type { Story } from '../../types';
  import Meter from '../Meter.svelte';
  import Prose from '../Prose.svelte';
  import Extent from './Extent.svelte';
  import People from './People.svelte';

  const { story }: { story: Story } = $props();
  const { home } = getApp();
  const { guide, people, part, guarded } = $derived(home);
  const id = $props.id();
  const tabs: [Part, string][] = [
    ['so_far', 'The story so far'],
    ['outline', 'Outline'],
    ['synopsis', 'Synopsis'],
    ['people', 'Who is who'],
  ];
  const told = $derived.by(() => {
    if (!guide || part === 'people') return [];
    const parts = part === 'outline' ? guide.outline : [{ sentences: guide[part] }];
    return parts.filter(({ sentences }) => sentences.length > 0);
  });
  const unbegun = $derived(!isUnderWay(story) && story.state !== 'finished');
  const absence = $derived.by(() => {
    if (unbegun && (guarded || part === 'so_far'))
      return 'You have not begun this story. As you read, this page keeps up with you.';
    if (part === 'people') return 'No characters have been found.';
    if (guide?.ready || guide?.coverage.words_total === 0)
      return 'There is nothing to tell yet. Read a little further.';
    return 'This fills in as the guide is made.';
  });

  function onkeydown({ key }: KeyboardEvent, at: number) {
    const by = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const [next] = tabs.at((at + by) % tabs.length) ?? [];
    if (by === 0 || !next) return;
    home.show(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }
</script>

<section aria-label="Guide">
  <h2 class="unseen">Guide</h2>
  <div role="tablist" aria-label="Parts of the guide">
    {#each tabs as [name, label], i (name)}
      <button
        role="tab"
        id="{id}-{name}"
        aria-selected={name === part}
        aria-controls={id}
        tabindex={name === part ? 0 : -1}
        onclick={() => home.show(name)}
        onkeydown={(event) => onkeydown(event, i)}
      >
        {label}
      </button>
    {/each}
  </div>
  <Extent {story} />
  <div role="tabpanel" {id} aria-labelledby="{id}-{part}">
    {#if !guide || !people}
      <Meter label="Opening the guide" />
    {:else if part === 'people' && people.length > 0}
      <People {people} />
    {:else if told.length > 0}
      {#key part}<Prose parts={told} />{/key}
      <p class="source soft small">{describeCoverage(guide.coverage)}</p>
    {:else}
      <p class="absence soft">{absence}</p>
    {/if}
  </div>
</section>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    column-gap: clamp(14px, 4cqw, 26px);
    border-bottom: 1px solid var(--line);
  }

  [role='tab'] {
    margin-bottom: -1px;
    padding-block: 7px;
    border-bottom: 2px solid transparent;
    color: var(--soft);
    font: 500 0.95rem/1.4 var(--serif);
  }

  [role='tab']:hover {
    color: var(--ink);
  }

  [role='tab'][aria-selected='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }

  /* Beside the reader, they must still fit on one line. */
  @container (width < 480px) {
    [role='tablist'] {
      justify-content: space-between;
      column-gap: 8px;
    }

    [role='tab'] {
      font-size: 0.83rem;
    }
  }

  .source {
    margin-top: 18px;
  }

  .absence {
    padding-block: 14px;
    font: italic 1rem/1.6 var(--serif);
  }
</style>
