<script lang="ts">
  import { examplesFor } from '../../lib/examples';
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';

  const { chat, library, models } = getApp();
  const examples = $derived(examplesFor(library.stories, chat.scope.current, models.ready));
  /** As many as fit the smallest window. */
  const most = 4;
</script>

{#await chat.suggest() then prepared}
  {const questions = $derived([...prepared, ...examples].slice(0, most))}
  {#if questions.length > 0}
    <ul aria-label="Suggested questions">
      {#each questions as question, i (i)}
        <li>
          <button onclick={() => chat.conversation.ask(question)}>
            <span class="words">
              <span class="question">{question.text}</span>
              {#if !chat.scope.story}<span class="soft small">
                  {chat.scope.nameOf(question.scope)}
                </span>{/if}
            </span>
            <Icon name="right" />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    padding-block: 10px;
    border-top: 1px solid var(--line);
    text-align: left;
  }

  button:hover {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .question {
    font: 1rem/1.45 var(--serif);
  }
</style>
