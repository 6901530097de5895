<script lang="ts">
  import { sorted } from '../../lib/listing';
  import { getApp } from '../../state/app.svelte';
  import type { Scope } from '../../types';
  import Checklist from '../Checklist.svelte';
  import Dialog from '../Dialog.svelte';

  const { onchoose, onclose }: { onchoose: (scope: Scope) => unknown; onclose: () => void } =
    $props();
  const { chat, library } = getApp();
  const before = new Set(chat.scope.current.stories);
  let chosen = $state.raw([...before]);
  const options = $derived(
    sorted(library.stories, 'title')
      .sort((a, b) => Number(before.has(b.id)) - Number(before.has(a.id)))
      .map(({ id, title, row_id, author }) => ({ value: id, text: title, note: row_id ?? author })),
  );
</script>

<Dialog
  heading="Choose stories"
  lead="Answers will come only from the ones that you tick."
  action="Ask about these"
  ready={chosen.length > 0}
  onconfirm={() => onchoose({ stories: chosen })}
  {onclose}
  --dialog-width="31rem"
>
  <Checklist legend="One or several" find="Find a story" {options} bind:chosen />
</Dialog>
