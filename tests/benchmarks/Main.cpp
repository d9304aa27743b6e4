#include "tests/benchmarks/Work.h"
#include "widgets/controls/Theme.h"
#include "widgets/viewport/Renderer.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home; // Neither this program nor the editor that it starts may see the user's own layout.
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    railwright::Renderer::prepare();
    QApplication application(argc, argv);
    railwright::theme::apply(application);
    railwright::Renderer renderer;
    railwright::bench::renderer = &renderer;

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
