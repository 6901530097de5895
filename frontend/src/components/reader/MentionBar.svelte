<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Icon from '../Icon.svelte';
  import Stepper from './Stepper.svelte';

  const { name, ongone }: { name: string; ongone: () => void } = $props();
  const { mentions } = getApp().reader;
  onDestroy(() => ongone());

  /** Enter then steps on, as it does in the find bar. */
  function focusNext(bar: HTMLElement) {
    bar.querySelector<HTMLElement>('[aria-label^="Next"]')?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !event.shiftKey) return;
    event.preventDefault();
    mentions.step(-1);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
<div role="group" aria-label="Mentions of {name}" {onkeydown} {@attach focusNext}>
  <Icon name="person" />
  <span class="one-line">{name}</span>
  <Stepper noun="mention" series={mentions} />
  <Action icon="close" label="Hide the mentions" words="never" onclick={() => mentions.close()} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 8px 14px 8px var(--gutter);
    border-bottom: 1px solid var(--line);
    color: var(--accent);
  }

  span {
    flex: 1;
    margin-left: 6px;
  }
</style>
