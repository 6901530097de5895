<script lang="ts">
  import { keysOf } from '../../lib/keys';
  import Dialog from '../Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const places: Record<string, [keys: string[], action: string][]> = {
    Anywhere: [[['Esc'], 'Stop the answer, or close what is open']],
    Library: [
      [['↑', '↓', 'Home', 'End'], 'Move; with Shift, tick on the way'],
      [['Enter'], 'Open the story’s page'],
      [['Space', 'Ctrl+A'], 'Tick it, or all that are shown'],
      [['F2', 'Delete'], 'Rename or remove it, or a saved chat'],
    ],
    Guide: [[['←', '→', 'Enter'], 'Go from sentence to sentence, and open its passage']],
    Reader: [
      [['←', '→'], 'Turn the page'],
      [['Enter', 'Shift+Enter'], 'Go to the next or previous match'],
    ],
    Chat: [[['Enter', 'Shift+Enter'], 'Ask, or begin a new line']],
  };
</script>

<Dialog
  heading="Keyboard shortcuts"
  lead="The menus show the others."
  refusal="Close"
  {onclose}
  --dialog-width="38rem"
>
  <table>
    {#each Object.entries(places) as [place, rows] (place)}
      <tbody>
        {#each rows as [keys, action], i (action)}
          <tr>
            {#if i === 0}<th class="soft" scope="rowgroup" rowspan={rows.length}>{place}</th>{/if}
            <td>
              {#each keys as key (key)}<kbd class="small">{keysOf(key)}</kbd>{/each}
            </td>
            <td>{action}</td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</Dialog>

<style>
  table {
    border-collapse: collapse;
    overflow-wrap: normal;
  }

  tbody {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 6px 12px 6px 0;
    font-weight: normal;
    text-align: left;
    vertical-align: baseline;
  }

  kbd {
    margin-right: 4px;
    padding: 1px 6px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: var(--paper);
    font-family: inherit;
  }
</style>
