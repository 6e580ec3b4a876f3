import { Battle } from "./battle/Battle";
import { Deployment } from "./squad/Deployment";
import { Draft } from "./squad/Draft";
import { Recruitment } from "./squad/Recruitment";
import { useView } from "./view";

const SCREENS = { draft: Draft, recruit: Recruitment, deploy: Deployment, battle: Battle };

export default function Board() {
  const { view, near } = useView();
  const Screen = SCREENS[view.phase];
  return <Screen key={near} />;
}
