import "./modes.css";
import type { Mode } from "../protocol";
import { useVisit } from "../room/context";
import { hasSharedScreen } from "../room/seats";
import { t } from "../text";
import { Icon } from "../ui/Icon";

const MODES: Mode[] = ["classic", "three", "coop", "duet"];

export function Modes() {
  const { room, you, send } = useVisit();
  // Neither those at a shared screen nor a class at its tables are one group that can be counted.
  const fitting = hasSharedScreen(room) || you?.groups ? [] : room.fitting_modes;
  return (
    <fieldset>
      <legend>{t("modes.choose")}</legend>
      <div class="modes">
        {MODES.map((mode) => (
          <label key={mode} class="mode">
            <input
              type="radio"
              name="mode"
              checked={mode === room.settings.mode}
              onChange={() => void send({ type: "configure", settings: { mode } })}
            />
            <strong>{t(`mode.${mode}`)}</strong>
            <small>{t(`mode.${mode}.line`)}</small>
            {fitting.includes(mode) ? (
              <span class="mode-fit fits">
                <Icon name="check" />
                {t("modes.fits")}
              </span>
            ) : (
              <span class="mode-fit">
                <Icon name="people" />
                {t(`mode.${mode}.people`)}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
