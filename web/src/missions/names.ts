import { isTextKey, t } from "../text";

export function missionName(id: string): string {
  const key = `mission.${id}`;
  return isTextKey(key) ? t(key) : id;
}

export const limitsText = (tokens: number, mistakes: number | null) =>
  mistakes === null || mistakes >= tokens
    ? t("limits.turns", { count: tokens })
    : `${t("limits.turns", { count: tokens })} · ${t("limits.mistakes", { count: mistakes })}`;
