import { Battle } from "./battle/Battle";
import { Deployment } from "./muster/Deployment";
import { Draft } from "./muster/Draft";
import { Recruitment } from "./muster/Recruitment";
import { useView } from "./view";

const SCREENS = { draft: Draft, recruit: Recruitment, deploy: Deployment, battle: Battle };

export default function Board() {
  const { view, near } = useView();
  const Screen = SCREENS[view.phase];
  return <Screen key={near} />;
}
