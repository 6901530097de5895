<script lang="ts">
  import { count, describeFailure, fileName } from '../../lib/format';
  import { describeDoubt, hasFindings } from '../../lib/genres';
  import { getApp } from '../../state/app.svelte';
  import type { Result } from '../../state/verdicts.svelte';
  import Disclosure from '../Disclosure.svelte';
  import Icon from '../Icon.svelte';
  import Guesses from './Guesses.svelte';

  const { result }: { result: Result } = $props();
  const { verdicts } = getApp();
  const { verdict } = $derived(result);
  const origin = $derived(result.pasted === undefined ? fileName(verdict.path) : 'Pasted text');
  const title = $derived(verdict.title || origin);
  const shelved = $derived(verdicts.isShelved(result));
  const action = $derived(
    shelved ? 'In your library' : result.adding ? 'Adding' : 'Add to library',
  );
</script>

<li>
  {#if verdict.error}
    <p class="failure" title={verdict.path}>
      <span><Icon name="alert" size={18} /></span>
      {describeFailure(verdict)}
    </p>
  {:else}
    <div class="heading">
      <h2 class="one-line" {title}>{title}</h2>
      <p class="soft small one-line" title={verdict.path}>
        {origin} · {count(verdict.words, 'word')}
      </p>
      <!-- A disabled button would lose the keyboard's place in a long list. -->
      <button
        class={['button quiet', { shelved }]}
        aria-label="{action}: {title}"
        aria-disabled={shelved || result.adding}
        onclick={() => shelved || verdicts.shelve([result])}
      >
        <Icon name={shelved ? 'check' : 'plus'} />
        {action}
      </button>
    </div>
    {#if verdict.unsure}<p class="soft"><i>Unsure.</i> {describeDoubt(verdict)}</p>{/if}
    {#if hasFindings(verdict)}
      <Guesses guesses={verdict.genres} unsure={verdict.unsure} />
      {#if verdict.evidence.length > 0}
        <Disclosure summary="Passages that speak for {verdict.genres[0]?.name}" open={result.alone}>
          {#each verdict.evidence as excerpt (excerpt)}<blockquote>
              {excerpt.text}
            </blockquote>{/each}
        </Disclosure>
      {/if}
    {/if}
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding-block: 10px 12px;
    overflow-wrap: anywhere;
  }

  li:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  .heading {
    display: flex;
    align-items: baseline;
    gap: 12px;
  }

  h2 {
    font-size: 1.08rem;
    font-weight: 500;
    line-height: 1.4;
  }

  .heading p {
    flex: 1;
  }

  button {
    align-self: center;
    margin-right: -7px;
    scroll-margin-top: 60px;
  }

  .button.quiet.shelved,
  .button.quiet.shelved:hover {
    background: none;
    color: var(--accent);
    cursor: default;
  }

  i {
    color: var(--accent);
    font: italic 0.97rem var(--serif);
  }

  .failure {
    display: flex;
    gap: 8px;
    padding-block: 4px 2px;
  }

  .failure span {
    display: flex;
    padding-top: 1px;
    color: var(--accent);
  }

  blockquote {
    margin-bottom: 8px;
    padding: 10px 14px;
    border-left: 3px solid var(--edge);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--raised);
    font: 0.9rem/1.55 var(--serif);
  }
</style>
