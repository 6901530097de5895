<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Notice from '../Notice.svelte';
  import CheckerOffer from '../setup/CheckerOffer.svelte';
  import AskBox from './AskBox.svelte';
  import GuideParts from './GuideParts.svelte';
  import GuideStatus from './GuideStatus.svelte';
  import HomeBar from './HomeBar.svelte';
  import HomeHeader from './HomeHeader.svelte';

  const { story }: { story: Story } = $props();
  const { guides, home, models, spoilers } = getApp();
  const { guide, problem } = $derived(home);
  const checker = $derived(models.ready ? models.missing('checker') : undefined);

  // As text, these stay the same through listings and reports that bring no news.
  const extent = $derived(
    JSON.stringify([home.guarded, story.spoiler_limit, story.spoiler_follows]),
  );
  const sources = $derived.by(() => {
    const job = guides.jobOf(story.id);
    const text = [story.version, story.state, story.position, spoilers.changes];
    return JSON.stringify([text, job?.id, job?.progress?.done, models.readiness?.chat.id]);
  });
  let fetched = '';
  $effect(() => {
    if (!sources) return;
    // A change in what may be told does not wait its turn.
    if (extent === fetched) untrack(home.refreshSoon);
    else void untrack(home.refresh);
    fetched = extent;
  });
</script>

<div class="view fading">
  <div class="page column">
    <HomeBar {story} />
    <HomeHeader {story} />
    {#if problem}
      <Notice message={problem.message}>
        <button class="button" onclick={home.refresh}>Try again</button>
      </Notice>
    {:else}
      {#if guide && !guide.ready && checker}
        <CheckerOffer {checker} id={story.id} />
      {:else if guide && !guide.ready}
        <GuideStatus id={story.id} begun={guide.pitch.length > 0} seconds={guide.seconds_left} />
      {/if}
      <GuideParts {story} />
    {/if}
  </div>
</div>
<AskBox {story} />

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding-block: 12px 16px;
  }
</style>
