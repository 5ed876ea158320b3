import "./page.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Masthead } from "./Masthead";
import { LanguageSwitch, Preferences } from "./Preferences";

/** The frame of every screen outside a room. */
export function Page(props: { class: string; children: ComponentChildren }) {
  const [preferring, setPreferring] = useState(false);
  return (
    <div class="page">
      <Masthead>
        <div class="masthead-tools">
          <LanguageSwitch hideLabel />
          <Button
            kind="quiet"
            icon="sliders"
            label={t("panel.preferences")}
            onPress={() => setPreferring(true)}
          />
        </div>
      </Masthead>
      <main class={props.class}>{props.children}</main>
      {preferring && (
        <Dialog title={t("panel.preferences")} onClose={() => setPreferring(false)}>
          <Preferences />
        </Dialog>
      )}
    </div>
  );
}
