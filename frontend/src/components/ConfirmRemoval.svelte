<script lang="ts">
  import type { Story } from '../types';

  interface Props {
    story: Story;
    onconfirm: (story: Story) => unknown;
    onclose: () => void;
  }

  const { story, onconfirm, onclose }: Props = $props();
</script>

<dialog
  aria-labelledby="removal-title"
  {onclose}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <h2 id="removal-title">Remove “{story.title}”?</h2>
  <p class="soft">
    It will leave your shelf{story.path ? ', but its file will not be touched' : ''}.
  </p>
  <form method="dialog">
    <button class="button">Keep it</button>
    <button class="button primary" onclick={() => onconfirm(story)}>Remove</button>
  </form>
</dialog>

<style>
  dialog {
    width: 26rem;
    margin: auto;
    padding: 22px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: rgb(20 15 10 / 40%);
  }

  h2 {
    margin-bottom: 6px;
    font-size: 1.15rem;
  }

  form {
    display: flex;
    justify-content: end;
    gap: 8px;
    margin-top: 20px;
  }
</style>
