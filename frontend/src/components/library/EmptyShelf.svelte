<script lang="ts">
  import { storyKinds } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';

  const { imports, models } = getApp();
</script>

<section aria-labelledby="empty-title">
  <h2 id="empty-title">Put a story on your shelf</h2>
  <p class="soft">Drop files, or a whole folder, anywhere in this window.</p>
  <p class="soft small">{storyKinds}; or CSV or JSONL with a story in each row.</p>
  <div>
    <button class={['button', { primary: models.ready }]} onclick={() => imports.chooseFiles()}>
      <Icon name="plus" /> Choose files
    </button>
    <button class="button" disabled={imports.running} onclick={() => imports.addSamples()}>
      Try the sample stories
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    gap: 2px;
    max-height: 20rem;
    padding: 12px 22px;
    border: 1.5px dashed var(--edge);
    border-radius: 12px;
    text-align: center;
  }

  h2 {
    font-size: 1.15rem;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 12px;
  }
</style>
