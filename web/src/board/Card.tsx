import "./card.css";
import "./card-back.css";
import "./card-notes.css";
import "./card-picture.css";
import { isPicture, Picture } from "../pictures";
import { commas } from "../text";
import { Emblem, Portrait } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { useFit } from "../ui/useFit";
import type { Face } from "./face";
import { useLettering } from "./lettering";

/** The picture of a card. Whoever shows it says the same in words. */
export function Card({ face, language }: { face: Face; language: string }) {
  const pictured = isPicture(face.word);
  const { lines, ems, squeeze } = useLettering(pictured ? "" : face.word, language);
  const word = pictured ? (
    <Picture card={face.word} />
  ) : (
    <Word text={lines.join("\n")} language={language} squeeze={squeeze} />
  );
  return (
    <span
      class={face.cover ? "card turned" : "card"}
      style={{ "--ems": ems, "--lines": lines.length, "--squeeze": squeeze }}
      aria-hidden="true"
    >
      <span class="card-front" data-tone={face.key}>
        {word}
        <Notes face={face} />
      </span>
      {face.cover && (
        <span class="card-back" data-tone={face.cover}>
          <Portrait of={face.cover} looks={looksOf(face.word)} />
          {face.cover !== "assassin" && <Emblem of={face.cover} />}
          <span class="card-band">{word}</span>
          {face.meant && <Meant />}
        </span>
      )}
    </span>
  );
}

const looksOf = (word: string) => Array.from(word).reduce((sum, c) => sum + c.charCodeAt(0), 0);

function Word({ text, language, squeeze }: { text: string; language: string; squeeze: number }) {
  return (
    <span ref={useFit(squeeze)} class="card-word" lang={language} dir="auto" translate={false}>
      {text}
    </span>
  );
}

function Notes({ face: { key, bothKeys, barred, markers = [], meant } }: { face: Face }) {
  return (
    <>
      <span class="card-keys">
        {bothKeys
          ? bothKeys.map(([side, identity]) => (
              <span key={side} class="card-key" data-tone={identity}>
                <Emblem of={side} />
                <Emblem of={identity} />
              </span>
            ))
          : key && <Emblem of={key} />}
      </span>
      {meant && <Meant />}
      <span class="card-tags">
        {!bothKeys &&
          barred?.map((side) => (
            <span key={side} class="card-barred">
              <Icon name="close" />
              <Emblem of={side} />
            </span>
          ))}
        {markers.length > 0 && (
          <span class="card-markers">
            {markers.length > 1 && <b>{markers.length}</b>}
            <bdi>{commas(markers)}</bdi>
          </span>
        )}
      </span>
    </>
  );
}

const Meant = () => (
  <span class="card-meant">
    <Icon name="target" />
  </span>
);
