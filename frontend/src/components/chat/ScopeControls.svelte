<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';
  import SpoilerLimit from '../SpoilerLimit.svelte';
  import ScopePicker from './ScopePicker.svelte';

  const { onmore }: { onmore: () => void } = $props();
  const { chat, library } = getApp();
  const story = $derived(library.find(chat.scope.story));

  function toggleEach() {
    chat.each = !chat.each;
    chat.calls++;
  }
</script>

<div class="scope">
  <div class="about">
    <span class="soft">About</span>
    <ScopePicker {onmore} />
  </div>
  {#if story}
    <SpoilerLimit {story} />
  {:else if !chat.scope.story && library.stories.length > 1}
    <button
      type="button"
      class="button quiet"
      title="Ask each story apart, and fill in a table"
      aria-label="Each story"
      aria-pressed={chat.each}
      onclick={toggleEach}
    >
      <Icon name="table" /> <span class="words">Each story</span>
    </button>
  {/if}
</div>

<style>
  .scope,
  .about {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .scope {
    flex: 1;
    flex-wrap: wrap;
    min-height: 34px;
  }

  @container (width < 560px) {
    .words {
      display: none;
    }
  }
</style>
