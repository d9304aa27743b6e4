// The editor: edits, pictures, starting up, and how long the window ever keeps the user waiting.

#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/document/Values.h"
#include "core/io/ProjectFile.h"
#include "core/tools/Drawing.h"
#include "core/tools/GripDrag.h"
#include "core/tools/Navigator.h"
#include "tests/benchmarks/Work.h"
#include "tests/support/Support.h"
#include "widgets/window/MainWindow.h"

#include <QApplication>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>

namespace railwright::bench {

namespace {

/// The 10,000-point walk, ridden in half an hour, a twentieth the size so that it lies over the field.
Project longRail(Project project = {}) {
    Rail rail = *walk(10'000).source;
    rail.name = "Long";
    rail.duration = 1800;
    Bounds bounds;
    for (const Point& point : rail.points)
        bounds.add(point.position);
    for (Point& point : rail.points)
        point.position = tidy((point.position - bounds.centre()) * (80 / bounds.radius()) + worldUp * 30);
    append(project, rail);
    append(project, cameraRiding(rail.name));
    return project;
}

/// All of the rail in view, with its middle point selected and the playhead half way.
Situation overview(const Program& program) {
    constexpr Pixel size{900, 560};
    const Rail& rail = *program.project.rails.back();
    Navigator navigator;
    Situation situation{
        share(program), {pointOf(rail.id, 5000)}, navigator.view(size), {}, 900, program.project.cameras.back()->id};
    navigator.frame(situation.boundsOf({refTo(rail)}), size);
    situation.view = navigator.view(size);
    return situation;
}

void dragStep(benchmark::State& state) {
    Situation now = overview(compile(longRail()));
    const Vec3 point = now.project().rails[0]->points[5000].position;
    const Pixel pressed = test::must(now.view.project(point));
    GripDrag drag(now, Gizmo{point}, Grip{Grip::Type::Plane, now.view.forward()}, pressed);
    for (double step = 0; state.KeepRunning(); ++step) {
        now.program = share(
            compile(drag.update({pressed + Pixel{std::sin(step), std::cos(step)} * 3}).project, {}, *now.program));
        benchmark::DoNotOptimize(now.program->cameras[0]->take->glimpse(now.time));
        benchmark::DoNotOptimize(drawScene(now, nullptr));
    }
}

void thousandUndoSteps(benchmark::State& state) {
    const Project project = longRail();
    measure(state, [&] {
        History history(project);
        for (std::size_t step = 0; step < 1000; ++step)
            history.apply(
                setValue(history.project(), {pointOf(project.rails[0]->id, step * 7919 % 10'000)}, "position", Vec3()));
    });
}

/// The cutscene sample twice over, at 60 fps. The edit is to the subject's rail, which every shot rests on.
void bakeAMinute(benchmark::State& state) {
    Project project = outputAs(openProject(SOURCE_DIR "/resources/samples/cutscene.railwright"), 60, {});
    update(project.sequences, project.sequences[0]->id, [](Sequence& sequence) {
        std::ranges::copy(std::vector(sequence.shots), std::back_inserter(sequence.shots));
    });
    const Program before = compile(project);
    while (state.KeepRunning()) {
        const Edit edit = setValue(project, {pointOf(project.rails[0]->id, 2)}, "position", Vec3{2, 0, 8});
        benchmark::DoNotOptimize(compile(edit.project, {}, before).sequences[0]->take->whole().frames.size());
    }
}

/// A picture with every triangle, while the view moves. With the rail, its draw list is part of it.
void viewportFrame(benchmark::State& state, bool withRail) {
    const LevelModels levels{{"field", std::make_shared<const Model>(fieldMesh(static_cast<double>(state.range())))}};
    Situation now = overview(compile(longRail(field()), levels));
    const auto draw = [&] {
        now.view.eye.x += 0.01;
        return renderer->render({.view = now.view,
                                 .stage = now.stage,
                                 .lines = withRail ? drawScene(now, nullptr) : DrawList(),
                                 .gridFocus = 100},
                                Renderer::Quality::Quick);
    };
    draw();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(draw());
}

/// From starting the program until the middle of the screen shows a picture.
void startUp(benchmark::State& state) {
    const auto showsAPicture = [] {
        const QImage patch = QGuiApplication::primaryScreen()->grabWindow(0, 600, 300, 100, 100).toImage();
        std::set<QRgb> colours;
        for (int pixel = 0; pixel < 100 * 100; ++pixel)
            colours.insert(patch.pixel(pixel % 100, pixel / 100));
        return colours.size() > 20;
    };
    while (state.KeepRunning()) {
        QProcess editor;
        editor.start(EDITOR_PROGRAM, {});
        while (!showsAPicture() && !editor.waitForFinished(10)) {
        }
        state.PauseTiming();
        if (editor.state() != QProcess::Running)
            state.SkipWithError("the editor did not start");
        editor.kill();
        editor.waitForFinished();
        while (showsAPicture()) {
        }
        state.ResumeTiming();
    }
}

/// Runs the event loop until `done`, and gives the longest that it was ever held up, in nanoseconds.
double longestPause(const std::function<bool()>& done) {
    double longest = 0;
    for (QElapsedTimer clock; !done(); QThread::msleep(1)) {
        clock.start();
        QApplication::processEvents();
        longest = std::max(longest, static_cast<double>(clock.nsecsElapsed()));
    }
    return longest;
}

/// The real window, with five million triangles and a half-hour sequence of a colliding camera and a rail.
void hugeProject(benchmark::State& state) {
    Project project = field();
    update(project.levels, project.levels[0]->id, [](Level& level) { level.path = fieldFile(5e6); });
    update(project.rails, project.rails[0]->id, [](Rail& rail) { rail.closed = true; });
    project = longRail(project);
    Camera chase{{.name = "Chase"}, "Hero"};
    chase.body.type = BodyType::Spring;
    chase.collision = runtime::CollisionMode::Smooth;
    append(project, chase);
    append(project, Sequence{{.name = "Film"}, {{"Long camera", 900}, {"Chase", 900}}});

    while (state.KeepRunning()) {
        Workspace workspace;
        MainWindow window(workspace, *renderer);
        window.show();
        Viewport& viewport = *window.findChild<Viewport*>();
        const auto settled = [&] { return workspace.state().checked && viewport.atRest(); };
        std::ignore = longestPause(settled);
        workspace.open(project);
        state.counters["opening"] = longestPause(settled);
        const auto during = [&](const std::function<void(int)>& change) {
            return longestPause([&, step = 0]() mutable {
                if (step < 20)
                    QTimer::singleShot(0, [&change, now = step] { change(now); });
                return ++step > 21 && settled();
            });
        };
        state.counters["orbiting"] = during([&](int /*step*/) {
            Navigator navigator = viewport.pilot().navigator();
            navigator.orbit({5, 0}, {});
            viewport.pilot().setNavigator(navigator);
        });
        state.counters["editing"] = during([&](int step) {
            workspace.seek(1700 - step);
            workspace.apply([&] {
                return setValue(workspace.state().project(), {pointOf(project.rails[0]->id, 0)}, "position",
                                Vec3{0.01 * step});
            });
        });
    }
}

} // namespace

BENCHMARK(dragStep);
BENCHMARK(thousandUndoSteps);
BENCHMARK(bakeAMinute);
BENCHMARK_CAPTURE(viewportFrame, level, false)->Arg(60'000)->Arg(1'000'000);
BENCHMARK_CAPTURE(viewportFrame, withRail, true)->Arg(60'000)->Arg(1'000'000);
BENCHMARK(startUp)->Iterations(1);
BENCHMARK(hugeProject)->Iterations(1)->Repetitions(1);

} // namespace railwright::bench
