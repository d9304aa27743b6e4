#include "app/editor/RenderCommand.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/io/Files.h"
#include "core/io/level/ReadLevels.h"
#include "core/io/project/ProjectFile.h"

#include <QRegularExpression>

#include <csignal>
#include <fmt/format.h>
#include <iostream>

namespace railwright {

namespace {

volatile std::sig_atomic_t interrupted = 0;

VideoFormat formatFrom(const QCommandLineParser& parser, const Project& project) {
    const QRegularExpressionMatch size =
        QRegularExpression(R"(^ *(\d{1,6}) *[xX] *(\d{1,6}) *$)").match(parser.value("size"));
    if (!size.hasMatch())
        throw Error("must be like 1920x1080", "--size");
    const double fps = parser.isSet("fps") ? frameRateFrom(parser.value("fps").toStdString()) : project.settings->fps;
    if (std::isnan(fps))
        throw Error("must be a number, or a fraction like 24000/1001", "--fps");
    return {size.captured(1).toInt(), size.captured(2).toInt(), fps};
}

Shading shadingFrom(const QCommandLineParser& parser) {
    const QStringList names{"clay", "textured", "lit", "unlit"};
    const qsizetype index = names.indexOf(parser.value("shading").trimmed().toLower());
    if (index < 0)
        throw Error("must be lit, unlit, textured or clay", "--shading");
    return static_cast<Shading>(index);
}

double secondsFrom(const QCommandLineParser& parser, const QString& option, double otherwise, double most) {
    bool isNumber = true;
    const double seconds = parser.isSet(option) ? parser.value(option).toDouble(&isNumber) : otherwise;
    if (!isNumber || std::isnan(seconds) || seconds < 0 || seconds > most)
        throw Error(fmt::format("must be from 0 to {:g} seconds", most), "--" + option.toStdString());
    return seconds;
}

} // namespace

void addRenderOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"render",
          "Open no window, and render a take of the project to NAME.mp4, to numbered NAME.png, or to NAME.otio with a "
          "video for each shot.",
          "output"},
         {"take", "With --render: the camera or sequence. The first sequence or camera if left out.", "name"},
         {"size", "With --render: the picture's size (1280x720).", "WxH", "1280x720"},
         {"fps", "With --render: frames a second, instead of the project's.", "rate"},
         {"shading", "With --render: lit, unlit, textured or clay (lit).", "name", "lit"},
         {"from", "With --render: the second at which to begin (0).", "seconds"},
         {"to", "With --render: the second at which to end, instead of the take's end.", "seconds"},
         {"handles", "With --render NAME.otio: the seconds to spare at each end of a shot (1).", "seconds"},
         {"no-subtitles", "With --render: leave the subtitles out of the picture."},
         {"timecode", "With --render: show the timecode in the picture."}});
}

int runRender(const QCommandLineParser& parser, Renderer& renderer) {
    if (parser.positionalArguments().size() != 1)
        throw Error("needs one project file", "--render");
    const Project project = openProject(parser.positionalArguments()[0].toStdString());
    VideoRequest request{parser.value("take").toStdString(), parser.value("render").toStdString(),
                         formatFrom(parser, project), parser.isSet("timecode"), shadingFrom(parser)};
    constexpr double longestTake = 1e6;
    request.subtitles = !parser.isSet("no-subtitles");
    request.seconds = {secondsFrom(parser, "from", 0, longestTake),
                       secondsFrom(parser, "to", longestTake, longestTake)};
    request.handles = secondsFrom(parser, "handles", request.handles, VideoRequest::longestHandles);
    if (suffixOf(request.path) == "otio" ? parser.isSet("from") || parser.isSet("to") : parser.isSet("handles"))
        throw Error("a cut (.otio) takes --handles, and a video takes --from and --to", "--render");
    if (!parser.isSet("take") && !project.cameras.empty())
        request.take = project.sequences.empty() ? project.cameras[0]->name : project.sequences[0]->name;

    // Stop between frames on a signal, so that the unfinished files can be removed.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
    const LevelAssets levels = readLevels(project);
    for (const std::string& warning : warningsOf(levels))
        std::cerr << "warning: " << warning << '\n';
    const bool finished = renderVideo(renderer, project, levels, request, [](std::size_t done, std::size_t all) {
        if (done == 0 || 10 * done / all != 10 * (done - 1) / all)
            std::cerr << "frame " << done << " of " << all << '\n';
        return interrupted == 0;
    });
    if (!finished)
        throw Error("cancelled. Nothing was written");
    return 0;
}

} // namespace railwright
