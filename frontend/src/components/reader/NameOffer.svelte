<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Person, StoryDocument } from '../../types';
  import Icon from '../Icon.svelte';
  import { selected } from './geometry';

  /** Offers the page of a character whose name is selected. */
  const { story, page }: { story: StoryDocument; page?: HTMLElement } = $props();
  const app = getApp();
  /** More words than this are being selected for their own sake. */
  const nameWords = 4;
  const settleMs = 200;
  let changes = $state(0);
  let person = $state.raw<Person>();

  $effect(() => {
    const range = changes > 0 && page && selected(page);
    if (!range || story.text.slice(range.start, range.end).trim().split(/\s+/).length > nameWords)
      return;
    let wanted = true;
    const timer = setTimeout(() => {
      void app.home.whoIs(story, range).then((found) => wanted && (person = found));
    }, settleMs);
    return () => {
      clearTimeout(timer);
      [wanted, person] = [false, undefined];
    };
  });

  function open() {
    app.openHome(story.id, person);
    getSelection()?.removeAllRanges();
  }
</script>

<svelte:document onselectionchange={() => changes++} />

<div aria-live="polite">
  {#if person}
    <!-- Pressing a button would otherwise clear the selection, and the offer with it. -->
    <button class="button" onmousedown={(event) => event.preventDefault()} onclick={open}>
      <Icon name="person" />
      <span class="one-line">Who is {person.name}?</span>
    </button>
  {/if}
</div>

<style>
  button {
    position: absolute;
    bottom: 54px;
    left: 50%;
    max-width: 90%;
    border-color: var(--line);
    border-radius: 17px;
    box-shadow: var(--shadow);
    color: var(--accent);
    translate: -50%;
  }
</style>
