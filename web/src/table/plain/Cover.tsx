import dice from "icon:rolling-dices";
import { Icon } from "../../ui/Icon";
import css from "./Plain.module.css";

export function Cover() {
  return <Icon className={css.cover} outline={dice} />;
}
