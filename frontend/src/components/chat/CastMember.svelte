<script lang="ts">
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Character } from '../../types';
  import Icon from '../Icon.svelte';
  import Quotation from './Quotation.svelte';
  import { stayInView } from './showing';

  const { character, chapter }: { character: Character; chapter: string } = $props();
  const { reader } = getApp();
  const { name, aliases = [], first, mentions } = $derived(character);
  const often = $derived(count(mentions.length, 'mention'));
</script>

<li>
  <div>
    <p class="one-line" title={aliases.join(', ')}>
      <b>{name}</b>
      {#if aliases.length > 0}<span class="soft small">also {aliases.join(', ')}</span>{/if}
    </p>
    <button
      class="button quiet small"
      title="Step through them in the story"
      aria-label="{often} of {name}"
      aria-pressed={reader.mentions.character === character}
      onclick={(event) => stayInView(event, reader.openMentions(character))}
    >
      {often}
      <Icon name="right" size={14} />
    </button>
  </div>
  <Quotation
    passage={first}
    kind="passage"
    source={chapter ? `First appearance: ${chapter}` : 'First appearance'}
  />
</li>

<style>
  li {
    --quote-lines: 2;
    --quote-padding: 4px 14px;
    padding-block: 4px 10px;
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 2px;
  }

  b {
    margin-right: 4px;
    font: 600 0.97rem/1.45 var(--serif);
  }

  button {
    gap: 0;
    scroll-margin-block: 20px;
  }
</style>
