#include "app/editor/RenderCommand.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/io/ProjectFile.h"

#include <QRegularExpression>

#include <csignal>
#include <iostream>

namespace railwright {

namespace {

volatile std::sig_atomic_t interrupted = 0;

VideoFormat formatFrom(const QCommandLineParser& parser, const Project& project) {
    const QRegularExpressionMatch size =
        QRegularExpression(R"(^ *(\d{1,6}) *[xX] *(\d{1,6}) *$)").match(parser.value("size"));
    if (!size.hasMatch())
        throw Error("must be like 1920x1080", "--size");
    bool good = true;
    const double fps = parser.isSet("fps") ? parser.value("fps").toDouble(&good) : project.settings->fps;
    if (!good)
        throw Error("must be a number", "--fps");
    return {size.captured(1).toInt(), size.captured(2).toInt(), fps};
}

} // namespace

void addRenderOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"render", "Open no window, and render a take of the project to NAME.mp4, or to numbered NAME.png.", "output"},
         {"take", "With --render: the camera or sequence. The first sequence or camera if left out.", "name"},
         {"size", "With --render: the picture's size (1280x720).", "WxH", "1280x720"},
         {"fps", "With --render: frames a second, instead of the project's.", "rate"},
         {"timecode", "With --render: show the timecode in the picture."}});
}

int runRender(const QCommandLineParser& parser, Renderer& renderer) {
    if (parser.positionalArguments().size() != 1)
        throw Error("needs one project file", "--render");
    const Project project = openProject(parser.positionalArguments()[0].toStdString());
    VideoOrder order{parser.value("take").toStdString(), parser.value("render").toStdString(),
                     formatFrom(parser, project), parser.isSet("timecode")};
    if (!parser.isSet("take") && !project.cameras.empty())
        order.take = project.sequences.empty() ? project.cameras[0]->name : project.sequences[0]->name;

    // Stopping between frames lets the unfinished files be cleared away.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
    const bool finished =
        renderVideo(renderer, project, readLevels(project), order, [](std::size_t done, std::size_t all) {
            if (done == 0 || 10 * done / all != 10 * (done - 1) / all)
                std::cerr << "frame " << done << " of " << all << '\n';
            return interrupted == 0;
        });
    if (!finished)
        throw Error("cancelled. Nothing was written");
    return 0;
}

} // namespace railwright
