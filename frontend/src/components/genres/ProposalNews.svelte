<script lang="ts">
  import { untrack } from 'svelte';
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Report from '../Report.svelte';

  const app = getApp();
  const { library, teacher } = app;
  const { news, teaching, changes } = $derived(teacher);

  const message = $derived.by(() => {
    if (!news || !teaching?.proposed || teacher.busy) return undefined;
    const tag = news.ofTags ? 'other tag' : 'tag';
    const tags = changes.length > 0 ? count(changes.length, tag) : `no ${tag}`;
    return `${news.text} If you apply it${news.joined ? ' with the earlier lessons' : ''}, ${tags} will change.`;
  });

  /** The stories that a preview in sight speaks of. */
  const previewed = $derived(
    teaching?.proposed && (app.teachingShown || news) ? library.stories : undefined,
  );

  // The preview follows them and their tags.
  $effect(() => {
    if (previewed && !teacher.busy) untrack(teacher.refreshSoon);
  });

  // The Teach tab shows the proposal itself.
  $effect(() => {
    if (app.teachingShown && news) teacher.news = undefined;
  });
</script>

{#if message && !app.teachingShown}
  <Report {message} ondismiss={() => teacher.dismiss()}>
    {#snippet actions()}
      <button class="button" onclick={() => app.showGenres('teach')}>Review</button>
      <button class="button primary" onclick={teacher.apply}>Apply</button>
    {/snippet}
  </Report>
{/if}
