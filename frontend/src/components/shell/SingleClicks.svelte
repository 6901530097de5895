<script lang="ts">
  // After the first click of two, another button may lie under the pointer: the next offer, or a dialog's own.
  const isOnce = ({ target }: Event) =>
    target instanceof Element && target.closest('button:not([data-repeats])') !== null;

  function onclickcapture(event: MouseEvent) {
    if (event.detail < 2 || !isOnce(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A held Enter clicks again and again. */
  function onkeydowncapture(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && isOnce(event)) event.preventDefault();
  }
</script>

<svelte:window {onclickcapture} {onkeydowncapture} />
