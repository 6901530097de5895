<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';

  const { chat } = getApp();
</script>

{#await chat.suggest() then questions}
  {#if questions.length > 0}
    <ul aria-label="Suggested questions">
      {#each questions as question (question)}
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
