<script lang="ts">
  import { count } from '../../lib/format';
  import { genresGained, nameTag } from '../../lib/genres';
  import { getApp } from '../../state/app.svelte';
  import type { Classifier } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Icon from '../Icon.svelte';
  import Accuracy from './Accuracy.svelte';

  interface Props {
    current: Classifier;
    proposed: Classifier;
    /** The version that it builds on, unless that is in use. */
    base?: number;
    onapply: () => void;
    ondiscard: () => void;
  }

  const { current, proposed, base, onapply, ondiscard }: Props = $props();
  const { teacher } = getApp();
  const { changes } = $derived(teacher);
  let discarding = $state(false);
  const gained = $derived(genresGained(current, proposed));
  const lost = $derived(genresGained(proposed, current));
  const summary = $derived(proposed.summary);

  // A lesson may have been started from far down the list of genres.
  function showWhenNew(card: HTMLElement) {
    if (summary) card.scrollIntoView({ block: 'nearest' });
  }
</script>

<section aria-labelledby="proposal-title" {@attach showWhenNew}>
  <h2 id="proposal-title">Proposed classifier</h2>
  <p class="soft">{summary}</p>
  {#if base !== undefined}
    <p>
      It builds on version {base}, not on the one in use, and holds all that version had learned.
    </p>
  {/if}
  {#if gained}<p><span class="soft">Gains</span> {gained}</p>{/if}
  {#if lost}<p><span class="soft">Loses</span> {lost}</p>{/if}
  <Accuracy {current} {proposed} />
  <h3>{changes.length > 0 ? count(changes.length, 'tag') : 'No tag'} would change</h3>
  {#if changes.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <ul tabindex="0" aria-label="Tags that would change">
      {#each changes as { story_id, title, from, to, from_unsure, to_unsure } (story_id)}
        <li>
          <span class="title one-line" {title}>{title}</span>
          <span class="soft one-line">{nameTag(from, from_unsure)}</span>
          <Icon name="right" size={14} /><span class="unseen">becomes</span>
          <span class="one-line">{nameTag(to, to_unsure)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  <footer>
    <button class="button primary" disabled={teacher.busy} onclick={onapply}>Apply</button>
    <button class="button" disabled={teacher.busy} onclick={() => (discarding = true)}>
      Discard
    </button>
    <span class="soft small">
      {teacher.running
        ? 'Another lesson is being added to it.'
        : 'None of your own tags is taken away, and you can go back.'}
    </span>
  </footer>
</section>

{#if discarding}
  <Dialog
    heading="Discard the proposal?"
    lead="Its lessons would have to be taken again. The tags that you set stay."
    action="Discard"
    refusal="Keep it"
    onconfirm={ondiscard}
    onclose={() => (discarding = false)}
  />
{/if}

<style>
  section {
    padding: 18px 22px;
    border: 1px solid var(--accent);
    border-radius: 12px;
    background: var(--raised);
    overflow-wrap: anywhere;
    scroll-margin-top: 100px;
  }

  h2 {
    margin-bottom: 2px;
  }

  h3 {
    margin-block: 16px 6px;
    font-size: 0.97rem;
  }

  ul {
    position: relative;
    max-height: 26vh;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: 3fr 2fr auto 2fr;
    align-items: center;
    gap: 10px;
    padding-block: 4px;
    border-top: 1px solid var(--line);
  }

  .title {
    font: 0.92rem/1.5 var(--serif);
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-top: 12px;
  }

  footer span {
    margin-left: 6px;
  }
</style>
