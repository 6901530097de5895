<script lang="ts" module>
  const paths = {
    alert: 'M12 8v5m0 3.2v.1M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
    chat: 'M6 5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-6l-4 3.5V17H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2',
    check: 'm5 12.5 4.5 4.5L19 7.5',
    close: 'M6 6l12 12M18 6 6 18',
    contents: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.4v.2M4.5 11.9v.2M4.5 17.4v.2',
    copy: 'M9 9h11v11H9zM15 9V4H4v11h5',
    down: 'm7 10 5 5 5-5',
    drop: 'M12 4v11m-4-4 4 4 4-4M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3',
    file: 'M13.5 3.5H7a1.5 1.5 0 0 0-1.5 1.5v14A1.5 1.5 0 0 0 7 20.5h10a1.5 1.5 0 0 0 1.5-1.5V8.5zv5h5M9 13h6M9 16.5h6',
    folder:
      'M3.5 7A1.5 1.5 0 0 1 5 5.5h4.5l2 2.5H19a1.5 1.5 0 0 1 1.5 1.5V17a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 17z',
    genres:
      'M4 5v6.5l8.6 8.6a1.4 1.4 0 0 0 2 0l5.5-5.5a1.4 1.4 0 0 0 0-2L11.5 4H5a1 1 0 0 0-1 1M8.5 8.4v.2',
    label: 'M7 4h10v16l-5-4-5 4z',
    left: 'm14 7-5 5 5 5',
    library: 'M3 20h18M5 20V7h4v13M9 20V4h4v16M17 20 14.5 8.5l3.5-.8L20.5 19',
    person: 'M15.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M5 20a7 5.5 0 0 1 14 0',
    plus: 'M12 5v14M5 12h14',
    quote: 'M10 12H5V7h5v5c0 3-1.2 4.7-4 5.5M19 12h-5V7h5v5c0 3-1.2 4.7-4 5.5',
    remove: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5',
    rename: 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
    right: 'm10 7 5 5-5 5',
    search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0m-1.7 4.8L20 20',
    send: 'M12 19V5m-6 6 6-6 6 6',
    settings:
      'M10.3 3.5h3.4l.5 2.5 1.9 1.1 2.4-.8 1.7 2.9-1.9 1.7v2.2l1.9 1.7-1.7 2.9-2.4-.8-1.9 1.1-.5 2.5h-3.4L9.8 18l-1.9-1.1-2.4.8-1.7-2.9 1.9-1.7v-2.2L3.8 9.2l1.7-2.9 2.4.8L9.8 6zM14.6 12a2.6 2.6 0 1 1-5.2 0 2.6 2.6 0 0 1 5.2 0',
    stop: 'M6 6h12v12H6z',
    tune: 'M4 8h9m4 0h3M4 16h3m4 0h9M17 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 16a2 2 0 1 1-4 0 2 2 0 0 1 4 0',
    undo: 'M8.5 5 4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-3',
    up: 'm7 14 5-5 5 5',
    watch:
      'M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12m12.3 0a2.8 2.8 0 1 1-5.6 0 2.8 2.8 0 0 1 5.6 0',
  };

  export type IconName = keyof typeof paths;
</script>

<script lang="ts">
  const { name, size = 16 }: { name: IconName; size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  <path d={paths[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
