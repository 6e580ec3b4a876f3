import { Component, lazy, type ReactNode, Suspense } from "react";
import { Translation, useTranslation } from "react-i18next";
import { isUnreachable } from "../api/client";
import { usePath } from "../browser/router";
import { ErrorPage, Loading } from "../ui/ErrorPage";
import { Home } from "./home/Home";

const TablePage = lazy(() => import("./table/TablePage"));
const ReplayPage = lazy(() => import("./table/ReplayPage"));
const WorkshopPage = lazy(() => import("../workshop/WorkshopPage"));
const SchoolPage = lazy(() => import("./school/SchoolPage"));
const RulesPage = lazy(() => import("./RulesPage"));
const GamePage = lazy(() => import("./GamePage"));
const MyGames = lazy(() => import("./home/MyGames"));

export function App() {
  const path = usePath();
  return (
    <ErrorBoundary key={path}>
      <Suspense fallback={<Loading />}>
        <Page path={path} />
      </Suspense>
    </ErrorBoundary>
  );
}

function Page({ path }: { path: string }) {
  const { t } = useTranslation();
  const [, section, name, part] = path.split("/");
  if (!section) return <Home />;
  if (section === "table" && name) return <TablePage id={name} />;
  if (section === "replay" && name) return <ReplayPage id={name} />;
  if (section === "workshop" && name) return <WorkshopPage game={name} tab={part} />;
  if (section === "learn" && name) return <SchoolPage game={name} id={part} />;
  if (section === "games") return <MyGames />;
  if (section === "rules" && name) return <RulesPage game={name} />;
  if (name) return <GamePage game={section} name={name} />;
  return <ErrorPage text={t("error.no_page")} lasting />;
}

class ErrorBoundary extends Component<{ children: ReactNode }> {
  state = { failure: "" };

  static getDerivedStateFromError(error: Error) {
    return { failure: isUnreachable(error) ? "error.unreachable" : "error.page" };
  }

  render() {
    if (!this.state.failure) return this.props.children;
    return <Translation>{(t) => <ErrorPage text={t(this.state.failure)} />}</Translation>;
  }
}
