<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Aside from './Aside.svelte';

  const app = getApp();
  const { library, models } = app;
</script>

{#if models.quotesOnly && library.stories.length > 0}
  <Aside label="The chat model">
    <p class="soft small">
      <span>Answers are quotations until the chat model is installed.</span>
      <button class="button quiet" onclick={() => (app.view = 'library')}>
        {models.downloading ? 'Show the download' : 'Get it…'}
      </button>
    </p>
  </Aside>
{/if}
