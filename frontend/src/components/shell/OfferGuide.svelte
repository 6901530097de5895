<script lang="ts">
  import { getApp } from '../../state/app.svelte';

  const app = getApp();
  const { guides, home, library, models, reader } = app;
  /** A story that is only glanced at is not worth beginning. Reading ahead, which is short, starts first. */
  const settleMs = 2000;

  // As text, it stays the same when the shelf is listed again.
  const wanted = $derived.by(() => {
    const { id, passage, chapter, character } = reader.request ?? {};
    const read = (passage ?? chapter ?? character) ? undefined : library.find(id);
    const story = app.view === 'story' ? home.story : read;
    return story && models.canGuide ? story.id : '';
  });

  $effect(() => {
    if (!wanted) return;
    const timer = setTimeout((id: string) => guides.offer(id), settleMs, wanted);
    return () => clearTimeout(timer);
  });
</script>
