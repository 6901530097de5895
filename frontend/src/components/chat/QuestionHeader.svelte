<script lang="ts">
  import { rewording } from '../../lib/answer';
  import type { IconName } from '../../lib/icons';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat } = getApp();
  // A label may have any name, even a genre's or a state's, so its words alone do not tell its kind.
  const icons: Partial<Record<string, IconName>> = {
    earlier: 'undo',
    label: 'label',
    state: 'book',
  };
  const { text, scope, each, without = [] } = $derived(turn.question);
  const where = $derived(
    [chat.scope.nameOf(scope), each && 'each story'].filter(Boolean).join(' · '),
  );
  const understood = $derived(!turn.folded && rewording(text, turn.answer ?? turn.draft));
  const disabled = $derived(chat.running !== undefined && chat.running !== turn);
  const askWithout = (without: string[]) => chat.conversation.amend(turn, { without });
</script>

<header>
  <div class="filters small">
    <p class="soft one-line">{where}</p>
    {#each turn.chips as { key, kind, label }, i (i)}
      {const icon = $derived(icons[kind])}
      <button
        class="chip"
        title="Ask again without this filter"
        aria-label="Ask again without {label}"
        {disabled}
        onclick={() => askWithout([...without, key])}
      >
        {#if icon}<Icon name={icon} size={13} />{/if}
        <span class="one-line">{label}</span>
        <Icon name="close" size={13} />
      </button>
    {/each}
    {#if without.length > 0}
      <button class="restore soft" {disabled} onclick={() => askWithout([])}>
        Put the {without.length > 1 ? 'filters' : 'filter'} back
      </button>
    {/if}
  </div>
  <h2>{text}</h2>
  {#if understood}<p class="understood soft small">Understood as “{understood}”</p>{/if}
</header>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    min-height: 24px;
  }

  .filters p {
    margin-right: 2px;
  }

  button {
    min-height: 24px;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: 100%;
    padding-inline: 10px 7px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--tint);
    color: var(--accent);
  }

  .chip:enabled:hover {
    border-color: var(--accent);
  }

  .restore {
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
    margin-top: 3px;
    overflow: hidden;
    font-size: 1.25rem;
    line-height: 1.35;
  }

  .understood {
    margin-top: 3px;
  }
</style>
