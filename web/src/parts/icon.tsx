// Small line drawings, on a square of 24.

const PATHS = {
  table: "M4 4h16v16H4zM4 12h16M12 4v16",
  play: "M7 4l13 8-13 8z",
  signs: "M7 3v8M3 7h8M14 7h7M4 15l6 6M10 15l-6 6M14 16h7M14 20h7",
  wand: "M4 20L15 9M17 2v3M22 7h-3M21 3l-2 2M11 3l1.5 2M21 13l-2-1.5",
  tick: "M12 3a9 9 0 1 0 .01 0M8 12l3 3 5-6",
  cap: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  open: "M3 19V5h6l2 3h10v11z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  down: "M6 9l6 6 6-6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
