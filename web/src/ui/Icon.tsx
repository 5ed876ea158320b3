const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 16.8v.2",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  people: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 14q3 1 3 5",
  person: "M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM5 20c0-8 14-8 14 0",
  computer: "M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  link: "M10 14l4-4M11 7l2-2c4-4 10 2 6 6l-2 2M13 17l-2 2c-4 4-10-2-6-6l2-2",
  folder: "M3 6h7l2 3h9v10H3z",
  hourglass: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  flag: "M6 21V4h12l-3 4 3 4H6",
  check: "M5 12l5 5 9-10",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  share: "M12 15V4M8 7l4-4 4 4M8 11H5v9h14v-9h-3",
  bell: "M5 17h14l-2-3v-4c0-8-10-8-10 0v4zM10 20h4",
  lens: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 21 21M8 10.5h5M10.5 8v5",
  lock: "M6 11h12v9H6zM8.5 11V8c0-5 7-5 7 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  target: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-name={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
