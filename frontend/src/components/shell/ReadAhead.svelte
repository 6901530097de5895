<script lang="ts">
  import { placeToRead } from '../../lib/book';
  import { readAhead } from '../../state/ahead';
  import { getApp } from '../../state/app.svelte';
  import type { AheadPlan } from '../../types';

  const app = getApp();
  const { chat, library, models, preferences, reader, spoilers } = app;

  // As text, it stays the same while the reader scrolls within a chapter.
  const wanted = $derived.by(() => {
    const { read_ahead_mb, context_size } = preferences.settings ?? {};
    const { book, top } = reader;
    const story = library.find((app.view === 'chat' && chat.scope.story) || book?.story.id || '');
    if (!story || !read_ahead_mb || !models.ready || models.readiness?.chat.warning) return '';
    const plan: AheadPlan = {
      story: story.id,
      position: book?.story.id === story.id ? placeToRead(book, top) : story.position,
      nearby: true,
    };
    const startsAgainFor = [read_ahead_mb, models.readiness?.chat.id, context_size, story.words];
    const parts = book?.story.id === story.id && book.parts.map(({ offset }) => offset);
    return JSON.stringify([plan, startsAgainFor, parts, spoilers.summary]);
  });

  $effect(() => (wanted ? readAhead((JSON.parse(wanted) as [AheadPlan])[0]) : undefined));
</script>
