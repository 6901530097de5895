<script lang="ts">
  import { labelOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import type { Model } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Disclosure from '../Disclosure.svelte';

  const { turn }: { turn: Turn } = $props();
  const app = getApp();
  const { catalogue, chat } = app;
  const asked = $derived(
    chat.conversation
      .repliesTo(turn)
      .map(({ answer, question }) => answer?.model ?? question.model),
  );
  const others = $derived(
    catalogue.chat.choices.filter(({ id, installed }) => installed && !asked.includes(id)),
  );
  let tooLarge = $state.raw<Model>();

  function choose(model: Model) {
    if (model.warning) tooLarge = model;
    else chat.conversation.askAgain(turn, model.id);
  }
</script>

<div class="again">
  {#key asked.length}
    <Disclosure summary="Ask again with…">
      <div class="models small">
        {#each others as model (model.id)}
          <button class="button" disabled={!!chat.running} onclick={() => choose(model)}>
            <span class="one-line">{labelOf(model)}</span>
          </button>
        {:else}
          <span class="soft">No other chat model is installed.</span>
          <button class="button" onclick={() => (app.view = 'settings')}>Get another</button>
        {/each}
      </div>
    </Disclosure>
  {/key}
</div>

{#if tooLarge}
  <Dialog
    heading="Load {labelOf(tooLarge)}?"
    lead={tooLarge.warning ?? ''}
    action="Load it anyway"
    onconfirm={() => tooLarge && chat.conversation.askAgain(turn, tooLarge.id)}
    onclose={() => (tooLarge = undefined)}
  />
{/if}

<style>
  .again {
    margin-top: -10px;
  }

  .models {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-left: 14px;
  }

  button {
    max-width: 100%;
    min-height: 30px;
  }
</style>
