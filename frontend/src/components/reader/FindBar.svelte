<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Stepper from './Stepper.svelte';

  const { ongone }: { ongone: () => void } = $props();
  const { finder } = getApp().reader;
  onDestroy(() => ongone());

  // A first letter alone would mark thousands of places, so it waits for a pause in typing.
  $effect(() => {
    const timer = setTimeout(() => finder.search(), finder.input.length > 2 ? 80 : 400);
    return () => clearTimeout(timer);
  });

  function takeFocus(field: HTMLInputElement) {
    if (finder.calls === 0) return;
    field.focus();
    field.select();
  }

  function onkeydown({ key, shiftKey, isComposing }: KeyboardEvent) {
    if (key === 'Enter' && !isComposing) finder.step(shiftKey ? -1 : 1);
  }
</script>

<div role="search" aria-label="This story">
  <input
    class="field"
    aria-label="Find in this story"
    placeholder="Find in this story"
    spellcheck="false"
    maxlength="200"
    bind:value={finder.input}
    {onkeydown}
    {@attach takeFocus}
  />
  <Stepper noun="match" series={finder} otherwise={finder.searched ? 'Not found' : ''} />
  <Action
    icon="close"
    label="Stop finding"
    keys="Esc"
    words="never"
    onclick={() => finder.close()}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 8px 14px 8px var(--gutter);
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1;
    width: 0;
  }
</style>
