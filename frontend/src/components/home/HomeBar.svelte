<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Action from '../Action.svelte';

  const { story }: { story: Story } = $props();
  const app = getApp();
  const { browser, exports, home, library, statistics } = app;
</script>

<div class="small">
  <Action
    icon="left"
    label="All stories"
    keys="Esc"
    words="always"
    onclick={() => app.leaveHome()}
  />
  <span></span>
  <Action
    icon="rename"
    label={story.note ? 'Edit your note' : 'Add a note'}
    onclick={() => browser.edit('note', [story])}
  />
  <Action icon="chart" label="Statistics" onclick={() => statistics.open(story, !home.guarded)} />
  <Action icon="history" label="History" onclick={() => (library.historyOf = story.id)} />
  <Action
    icon="export"
    label="Export the guide"
    onclick={() => exports.guide(home.requestFor(story.id), { ...story, guarded: home.guarded })}
  />
</div>

<style>
  div {
    display: flex;
    margin-inline: -11px -7px;
  }

  span {
    flex: 1;
  }
</style>
