#pragma once

#include "widgets/viewport/Video.h"

#include <QCommandLineParser>

namespace railwright {

/// Adds the options of `railwright --render`.
void addRenderOptions(QCommandLineParser& parser);

/// Renders a take without opening a window, and returns the exit status. Throws an Error for bad input or a failure.
[[nodiscard]] int runRender(const QCommandLineParser& parser, Renderer& renderer);

} // namespace railwright
