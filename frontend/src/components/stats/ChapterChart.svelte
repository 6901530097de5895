<script lang="ts">
  import { describeChapter, describeTallies, measures } from '../../lib/stats';
  import type { ChapterStats } from '../../types';

  const { chapters }: { chapters: ChapterStats[] } = $props();
  let measure = $state.raw(measures.words);
  let index = $state(0);
  const chosen = $derived(chapters[index]);
  const top = $derived(Math.max(...chapters.map(measure.of)));

  const choose = (wanted: number) => (index = Math.max(0, Math.min(wanted, chapters.length - 1)));

  function onkeydown(event: KeyboardEvent) {
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    choose(index + step);
  }

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(Math.floor(((clientX - left) / width) * chapters.length));
  }
</script>

<div>
  <div class="above small" role="group" aria-label="What the chart shows">
    {#each Object.values(measures) as one (one.name)}
      <button
        type="button"
        class="button quiet"
        aria-pressed={one === measure}
        onclick={() => (measure = one)}
      >
        {one.name}
      </button>
    {/each}
    <span class="soft">Highest: {measure.say(top)}</span>
  </div>
  <!-- A novel has too many bars for each to be a stop of its own, so the chart is one slider. -->
  <div
    class={['bars', { many: chapters.length > 60 }]}
    role="slider"
    tabindex="0"
    aria-label="{measure.name} by chapter"
    aria-valuemin={chapters[0]?.chapter}
    aria-valuemax={chapters.at(-1)?.chapter}
    aria-valuenow={chosen?.chapter}
    aria-valuetext={chosen && `${chosen.title}: ${describeChapter(chosen)}`}
    {onkeydown}
    onpointerdown={point}
    onpointermove={point}
  >
    {#each chapters as chapter (chapter.chapter)}
      <span
        class={{ chosen: chapter === chosen }}
        style:height="{(100 * measure.of(chapter)) / (top || 1)}%"
      ></span>
    {/each}
  </div>
  {#if chosen}
    <p class="one-line"><span class="soft small">{chosen.chapter}</span> <b>{chosen.title}</b></p>
    <p class="small">{describeChapter(chosen)}</p>
    <p class="repeats soft small">
      Repeats: {describeTallies([...chosen.repeated_words, ...chosen.repeated_phrases])}
    </p>
  {/if}
</div>

<style>
  .above {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }

  .above span {
    margin-left: auto;
  }

  .bars {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 72px;
    margin-block: 10px 8px;
    border-bottom: 1px solid var(--soft);
  }

  .many {
    gap: 0;
  }

  .bars span {
    flex: 1;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--soft) 72%, var(--paper));
    forced-color-adjust: none;
  }

  .bars .chosen {
    background: var(--accent);
  }

  b {
    font: 600 0.93rem/1.45 var(--serif);
  }

  /* So that what is below stays still while the pointer crosses the bars. */
  .repeats {
    min-height: 3em;
  }
</style>
